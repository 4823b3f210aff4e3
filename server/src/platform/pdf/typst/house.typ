// What all the agency's documents share. `print-document.ts` adds the brand and the colours to their data.
#let data = json(bytes(sys.inputs.data))

#let ink = rgb(data.colours.ink)
#let brand = rgb(data.colours.brand)
#let tint = brand.lighten(92%)
#let muted = rgb("#53636f")
#let hairline = 0.6pt + rgb("#e1e6e8")

#let caption(words) = text(size: 8pt, weight: "bold", fill: muted, words)

#let logo = {
  let (name, logo, showsName) = data.brand
  let brace(sign) = if logo == none { text(fill: brand, sign) }
  let parts = ()
  if logo != none { parts.push(image("/" + logo, height: 11mm, width: if showsName { auto } else { 55mm }, fit: "contain", alt: name)) }
  if showsName { parts.push(text(size: 16pt, weight: "bold", tracking: -0.02em, brace("{") + name + brace("}"))) }
  grid(columns: parts.len(), column-gutter: 3mm, align: horizon, ..parts)
}

// A line may break between boxes, so a long address or word stays in its column and is still copied unchanged.
#let wrap-long-words(body, from: 28) = {
  show regex("\S{" + str(from) + ",}"): word => {
    // Each box costs memory, so a word that fills whole lines gets fewer.
    let size = if from < 28 { 2 } else if word.text.len() > 300 { 12 } else { 3 }
    word.text.clusters().chunks(size).map(signs => box(signs.join())).join()
  }
  body
}

#let house(footer: "", mark: "", body) = {
  // Manrope's ligatures would print "(c)" as a copyright sign.
  set text(font: "Manrope", size: 9.5pt, fill: ink, lang: data.language, ligatures: false, features: (calt: 0))
  // Its spaces are narrow, and some programs would take two words for one.
  set text(spacing: 130%)
  set par(leading: 0.72em, spacing: 1.25em)
  set page(
    paper: "a4",
    margin: (x: 20mm, top: 20mm, bottom: 26mm),
    footer: context {
      set text(size: 8pt, fill: muted)
      line(length: 100%, stroke: hairline)
      grid(columns: (1fr, auto), column-gutter: 8mm, footer, [#mark · #counter(page).display("1 / 1", both: true)])
    },
  )

  show heading.where(level: 1): set text(size: 20pt, tracking: -0.02em)
  show heading.where(level: 2): set text(size: 10pt, fill: brand)
  show heading: set block(above: 0pt, below: 0.9em)
  body
}
