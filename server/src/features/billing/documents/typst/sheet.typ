// An offer, an invoice or a credit note. All its text comes as the strings of sheet.ts, which Typst never reads as markup.
#import "/house.typ": brand, caption, data as sheet, hairline, house, ink, logo, muted, tint, wrap-long-words

#set document(title: sheet.title + " " + sheet.number, author: sheet.issuer.name)
#show: house.with(footer: sheet.footer, mark: sheet.number)
#show: wrap-long-words

#let digits(words) = text(number-width: "tabular", box(words))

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
