// A penetration test's report. All its text comes as the strings of print-report.ts, which Typst never reads as markup.
#import "/house.typ": brand, caption, data as report, hairline, house, ink, logo, muted, wrap-long-words
#import "/test-parts.typ": badge, counts-table, facts-box, ruled-table
#import "/markdown.typ": draw

#let words = report.words

#set document(title: report.title + " " + report.mark, author: report.brand.name)
#show: house.with(footer: report.footer, mark: report.mark)
#show: wrap-long-words
#set page(background: if report.watermark != "" {
  rotate(-40deg, text(size: 90pt, weight: "bold", fill: luma(240), upper(report.watermark)))
})

#show heading.where(level: 1): set text(size: 16pt)
#show heading.where(level: 1): set block(above: 11mm, below: 5mm)
#show heading.where(level: 2): set text(size: 13pt, fill: ink, tracking: -0.01em)
#show heading.where(level: 3): set text(size: 10pt, fill: brand)
#show heading.where(level: 3): set block(above: 6mm)

#let anchor(finding) = label(finding.label)

#let picture(evidence) = {
  let ratio = evidence.height / evidence.width
  let page-height = 215mm
  // A small screenshot keeps the size that it has on a screen. One that would shrink by much is cut into pages.
  let natural = calc.min(170mm, evidence.width * 0.75pt)
  let width = if natural * ratio > 1.4 * page-height { natural } else { calc.min(natural, page-height / ratio) }
  let height = width * ratio
  let whole = image("/" + evidence.file, width: width, height: height, fit: "stretch", alt: evidence.caption)

  for index in range(calc.max(1, calc.ceil(height / page-height - 0.001))) {
    let above = index * page-height
    let part = place(top, dy: -above, box(width: width, height: height, whole))
    block(breakable: false, {
      block(width: width, height: calc.min(page-height, height - above), clip: true, stroke: hairline, below: 2mm, part)
      text(size: 8pt, fill: muted, evidence.caption)
    })
  }
}

#let remark(entry) = block(
  width: 100%,
  above: 5mm,
  fill: rgb(if entry.isGood { "#dff5e4" } else { "#fdf1c9" }),
  radius: 2mm,
  inset: 3.5mm,
  {
    block(sticky: entry.note != "", strong(entry.heading))
    if entry.note != "" { block(above: 2.5mm, entry.note.replace("\r", "")) }
  },
)

#let details(finding) = {
  block(sticky: true, breakable: false, above: 10mm, width: 100%, stroke: (top: 0.9pt + ink), inset: (top: 5mm), {
    [#heading(level: 2, text(fill: muted, finding.label + "  ") + finding.title) #anchor(finding)]
    block(above: 4.5mm, badge(finding.rating) + h(3mm) + caption(finding.state))
    grid(
      columns: (auto, 1fr),
      gutter: 2.8mm,
      align: top,
      ..finding.facts.map(fact => (caption(fact.label), text(size: 8pt, fact.value))).flatten(),
    )
  })

  heading(level: 3, outlined: false, words.description)
  draw(finding.description)
  if finding.evidence != () {
    heading(level: 3, outlined: false, words.evidence)
    for evidence in finding.evidence { picture(evidence) }
  }
  if finding.remediation != () {
    heading(level: 3, outlined: false, words.remediation)
    draw(finding.remediation)
  }
  for entry in finding.remarks { remark(entry) }
}

#page(footer: none, {
  logo
  v(1fr)
  text(size: 11pt, weight: "bold", fill: brand, report.mark)
  block(above: 6mm, par(leading: 0.45em, text(size: 30pt, weight: "bold", tracking: -0.02em, report.title)))
  block(above: 7mm, text(size: 15pt, fill: muted, report.subject))
  block(above: 16mm, below: 10mm)[#caption(words.preparedFor) \ #v(-1mm) #text(size: 15pt, weight: "bold", report.company)]
  facts-box
  v(1.4fr)
  text(size: 8.5pt, fill: muted, words.handling)
})

#if report.summary != () {
  heading(level: 1, words.summary)
  draw(report.summary)
}

#heading(level: 1, words.results)
#counts-table
#if report.findings == () { par(words.noFindings) }

#heading(level: 1, words.scope)
#grid(
  columns: (42mm, 1fr),
  row-gutter: 5mm,
  column-gutter: 5mm,
  ..report.scope.map(part => (caption(part.label), part.lines.join("\n"))).flatten(),
)

#if report.findings != () {
  heading(level: 1, words.list)
  ruled-table(
    columns: (auto, 1fr, auto, 30mm, auto),
    align: (left, left, left, left, right),
    table.header(..words.overview.map(caption)),
    ..report
      .findings
      .map(finding => (
        box(text(fill: muted, finding.label)),
        link(anchor(finding), finding.title),
        badge(finding.rating),
        text(size: 8.5pt, finding.state),
        context str(locate(anchor(finding)).page()),
      ))
      .flatten(),
  )
}

#heading(level: 1, words.about)
#for paragraph in report.about { par(paragraph) }

#if report.findings != () {
  pagebreak()
  heading(level: 1, words.findings)
  for finding in report.findings { details(finding) }
}
