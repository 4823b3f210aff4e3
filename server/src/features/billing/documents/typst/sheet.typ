// An offer, an invoice or a credit note. All its text comes as the strings of sheet.ts, which Typst never reads as markup.
#let sheet = json(bytes(sys.inputs.data))

#let ink = rgb(sheet.colours.ink)
#let brand = rgb(sheet.colours.brand)
#let tint = brand.lighten(92%)
#let muted = rgb("#53636f")
#let hairline = 0.6pt + rgb("#e1e6e8")

#set document(title: sheet.title + " " + sheet.number, author: sheet.issuer.name)
// Manrope's ligatures would print "(c)" as a copyright sign.
#set text(font: "Manrope", size: 9.5pt, fill: ink, lang: sheet.language, ligatures: false, features: (calt: 0))
// Its spaces are narrow, and some programs would take two words for one.
#set text(spacing: 130%)
#set par(leading: 0.72em, spacing: 1.25em)
#set page(
  paper: "a4",
  margin: (x: 20mm, top: 20mm, bottom: 26mm),
  footer: context {
    set text(size: 8pt, fill: muted)
    line(length: 100%, stroke: hairline)
    grid(
      columns: (1fr, auto),
      column-gutter: 8mm,
      sheet.footer,
      [#sheet.number · #counter(page).display("1 / 1", both: true)],
    )
  },
)

// A line may break between boxes, so a long address or word stays in its column and is still copied unchanged.
#show regex("\S{28,}"): word => word.text.clusters().map(box).join()

#let caption(words) = text(size: 8pt, weight: "bold", fill: muted, words)
#let digits(words) = text(number-width: "tabular", box(words))

#show heading.where(level: 1): set text(size: 20pt, tracking: -0.02em)
#show heading.where(level: 2): set text(size: 10pt, fill: brand)
#show heading: set block(above: 0pt, below: 0.9em)

#let logo = {
  let (name, logo, showsName) = sheet.brand
  let brace(sign) = if logo == none { text(fill: brand, sign) }
  let parts = ()
  if logo != none { parts.push(image(logo, height: 11mm, width: if showsName { auto } else { 55mm }, fit: "contain", alt: name)) }
  if showsName { parts.push(text(size: 16pt, weight: "bold", tracking: -0.02em, brace("{") + name + brace("}"))) }
  grid(columns: parts.len(), column-gutter: 3mm, align: horizon, ..parts)
}

#let address(party) = {
  strong(party.name)
  for row in party.lines [\ #row]
}

#let sections(list) = for section in list {
  v(7mm, weak: true)
  heading(level: 2, section.heading)
  for paragraph in section.text.split(regex("\r?\n\s*\n")) { par(paragraph.replace("\r", "")) }
}

#grid(
  columns: (1fr, auto),
  column-gutter: 10mm,
  align: (left + top, right + top),
  logo,
  {
    heading(level: 1, sheet.title)
    v(-2mm)
    text(size: 11pt, weight: "bold", fill: brand, sheet.number)
  },
)

#v(9mm)
#grid(
  columns: (1fr, 1fr),
  column-gutter: 10mm,
  [#caption(sheet.recipient.label) \ #address(sheet.recipient)],
  [#caption(sheet.issuer.label) \ #address(sheet.issuer)],
)

#v(5mm)
#block(width: 100%, fill: tint, radius: 3mm, inset: (x: 5mm, y: 4.5mm), grid(
  columns: (1fr, 1fr, 1fr),
  gutter: 5mm,
  ..sheet.facts.map(fact => [#caption(fact.label) \ #fact.value]),
))

#if sheet.subject != "" {
  v(8mm, weak: true)
  block(sticky: true, text(size: 14pt, weight: "bold", tracking: -0.01em, sheet.subject))
}
#sections(sheet.preface)

#v(7mm, weak: true)
#let columns = ("description", "quantity", "unit", "amount")
#table(
  columns: (1fr, auto, auto, auto),
  align: (left, right, right, right),
  inset: (x, _) => (left: if x == 0 { 0mm } else { 7mm }, right: if x == columns.len() - 1 { 5mm } else { 0mm }, y: 3mm),
  stroke: (_, y) => (bottom: if y == 0 { 0.9pt + ink } else { hairline }),
  table.header(..columns.map(column => caption(sheet.headings.at(column)))),
  ..sheet
    .lines
    .map(row => (row.description.replace("\r", ""), digits(row.quantity), digits(row.unit), digits(row.amount)))
    .flatten(),
)

#v(4mm, weak: true)
#align(right, block(breakable: false, width: 88mm, {
  let row(entry) = grid(columns: (1fr, auto), align: (left + horizon, right + horizon), entry.label, digits(entry.value))
  set block(spacing: 3mm)
  for sum in sheet.sums { pad(x: 5mm, row((label: text(fill: muted, sum.label), value: sum.value))) }
  block(width: 100%, above: 4mm, fill: ink, radius: 3mm, inset: (x: 5mm, y: 4.5mm), {
    set text(fill: white, weight: "bold")
    row((label: sheet.total.label, value: text(size: 13pt, fill: rgb(sheet.colours.accent), sheet.total.value)))
  })
}))

#sections(sheet.sections)
