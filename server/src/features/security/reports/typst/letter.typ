// The letter for auditors. All its text comes as the strings of print-letter.ts, which has no word of any finding.
#import "/house.typ": brand, data as letter, hairline, house, logo, muted, wrap-long-words
#import "/test-parts.typ": counts-table, facts-box

#set document(title: letter.title + " " + letter.mark, author: letter.brand.name)
#show: house.with(footer: letter.footer, mark: letter.mark)

#let section(words) = {
  v(7mm, weak: true)
  heading(level: 2, words)
}

#wrap-long-words({
  logo
  v(9mm)
  heading(level: 1, letter.title)
  par(text(size: 11pt, letter.statement))
  facts-box

  section(letter.scope.heading)
  let targets = letter.scope.targets
  grid(columns: if targets.len() > 4 { (1fr, 1fr) } else { (1fr,) }, gutter: 2.6mm, ..targets.map(list.item))

  section(letter.results.heading)
  block(sticky: true, letter.results.text)
  counts-table
  par(text(size: 8.5pt, fill: muted, letter.limits))
})

#v(6mm, weak: true)
#block(width: 100%, breakable: false, stroke: hairline, radius: 3mm, inset: 5mm, {
  heading(level: 2, letter.check.heading)
  par(letter.check.text)
  // On one line, so that it is copied whole.
  layout(room => {
    let address(size) = text(size: size, fill: brand, weight: "bold", letter.check.url)
    let size = calc.min(9pt, 9pt * (room.width / measure(address(9pt)).width) * 0.99)
    link(letter.check.url, box(address(size)))
  })
})
