// Draws the tree of the contract's `parseMarkdown`. Its texts are strings, which Typst never reads as markup.
#import "/house.typ": brand, hairline, ink, muted

#let mono(size, words) = text(font: "JetBrains Mono", size: size, spacing: 100%, words.replace("\t", "    "))

// Manrope has no italic.
#let slanted(body) = {
  show regex("\S{1,27}"): word => box(skew(ax: -11deg, word))
  body
}

#let draw(nodes) = for node in nodes {
  let kind = node.type
  let parts = node.at("children", default: ())

  if kind == "text" {
    node.text
  } else if kind == "code" {
    highlight(fill: rgb("#eef1f2"), radius: 0.6mm, extent: 0.4mm, mono(0.9em, node.text))
  } else if kind == "codeBlock" {
    block(width: 100%, fill: rgb("#f3f5f5"), stroke: hairline, radius: 2mm, inset: 3.5mm, mono(8pt, node.text))
  } else if kind == "break" {
    linebreak()
  } else if kind == "rule" {
    line(length: 100%, stroke: hairline)
  } else if kind == "paragraph" {
    par(draw(parts))
  } else if kind == "heading" {
    block(sticky: true, strong(draw(parts)))
  } else if kind == "quote" {
    block(stroke: (left: 1.5pt + muted), inset: (left: 3mm, y: 1mm), draw(parts))
  } else if kind == "bullets" {
    list(..parts.map(item => draw(item.children)))
  } else if kind == "numbers" {
    enum(start: node.start, ..parts.map(item => draw(item.children)))
  } else if kind == "table" {
    let cells = parts.map(row => row.children.map(cell => draw((cell,))))
    table(columns: (1fr,) * cells.first().len(), stroke: hairline, inset: 2mm, ..cells.flatten().map(cell => [#cell]))
  } else if kind in ("strong", "headCell") {
    strong[#draw(parts)]
  } else if kind == "emphasis" {
    slanted(draw(parts))
  } else if kind == "struck" {
    strike[#draw(parts)]
  } else if kind == "link" {
    link(node.href, underline(text(fill: brand)[#draw(parts)]))
  } else {
    draw(parts)
  }
}
