// Draws the tree of the contract's `parseMarkdown`. Its texts are strings, which Typst never reads as markup.
#import "/house.typ": brand, hairline, muted, wrap-long-words

#let mono(size, words) = text(font: "JetBrains Mono", size: size, spacing: 100%, words.replace("\t", "    "))

// Manrope has no italic.
#let slanted(body) = {
  show regex("\S{1,27}"): word => box(skew(ax: -11deg, word))
  body
}

#let plain(node) = node.at("text", default: "") + node.at("children", default: ()).map(plain).join()

// Each column gets room by its longest word, and breaks only the words that still do not fit.
#let fitted-table(rows, draw) = layout(room => {
  let needs = array.zip(..rows.map(row => row.children.map(plain))).map(column => {
    let lengths = column.map(cell => (cell.split(" ").map(word => word.clusters().len()), cell.clusters().len() / 4))
    calc.min(calc.max(..lengths.flatten()), 26) + 2
  })
  let inset = 1.6mm
  let share = (room.width - 2 * inset * needs.len()) / needs.sum()
  let letter-width = 1.8mm

  set text(size: 8pt)
  table(
    columns: needs.map(need => need * share + 2 * inset),
    stroke: hairline,
    inset: inset,
    ..rows
      .map(row => row.children.zip(needs).map(((cell, need)) => {
        wrap-long-words([#draw((cell,))], from: calc.clamp(calc.floor(need * share / letter-width) + 1, 3, 27))
      }))
      .flatten(),
  )
})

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
    fitted-table(parts, draw)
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
