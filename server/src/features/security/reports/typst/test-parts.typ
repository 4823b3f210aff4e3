// What the report and the letter share.
#import "/house.typ": caption, data, hairline, ink, muted, tint

#let colours = (
  critical: (fill: rgb("#a31d1d"), text: white),
  high: (fill: rgb("#fde4e2"), text: rgb("#a31d1d")),
  medium: (fill: rgb("#fdf1c9"), text: rgb("#725100")),
  low: (fill: rgb("#e1e6e8"), text: ink),
  info: (fill: rgb("#e2edff"), text: rgb("#1749a8")),
)

#let badge(rating) = {
  let colour = colours.at(rating.severity)
  box(fill: colour.fill, radius: 1em, inset: (x: 2.4mm), outset: (y: 1.3mm), {
    text(size: 8pt, weight: "bold", fill: colour.text, rating.name)
  })
}

#let facts-box = block(width: 100%, fill: tint, radius: 3mm, inset: (x: 5mm, y: 4.5mm), grid(
  columns: (1fr, 1fr),
  gutter: 5mm,
  ..data.facts.map(fact => [#caption(fact.label) \ #fact.value]),
))

#let ruled-table(..arguments) = table(
  inset: (x, _) => (left: if x == 0 { 0mm } else { 5mm }, right: 0mm, y: 2.8mm),
  stroke: (_, y) => (bottom: if y == 0 { 0.9pt + ink } else { hairline }),
  ..arguments,
)

#let counts-table = {
  let (headings, rows, total) = data.counts
  let sums = range(4).map(column => rows.map(row => row.numbers.at(column)).sum())
  let number(count) = text(fill: if count == 0 { muted } else { ink }, str(count))

  block(breakable: false, ruled-table(
    columns: (1.2fr, 1fr, 1fr, 1fr, 1fr),
    align: (left, right, right, right, right),
    table.header(..headings.map(caption)),
    ..rows.map(row => (badge(row.rating), ..row.numbers.map(number))).flatten(),
    strong(total),
    ..sums.map(sum => strong(str(sum))),
  ))
}
