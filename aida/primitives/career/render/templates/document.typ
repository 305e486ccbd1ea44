// The document comes as JSON, so its text is never read as markup.
#let doc = json(bytes(sys.inputs.document))
#let accent = rgb("#1f4468")
#let muted = rgb("#555555")
#let room = doc.density
#let is-cv = doc.kind == "cv"

#set document(title: doc.title, author: doc.title)
#set page(paper: "a4", margin: (x: 1.3cm + 0.9cm * room, y: 0.6cm + 1.4cm * room))
#set text(
  font: "Libertinus Serif", size: 9pt + 2pt * room, lang: doc.lang, ligatures: false, hyphenate: false,
  costs: (widow: 1000%, orphan: 1000%),
)
#set par(leading: if is-cv { 0.32em + 0.26em * room } else { 0.35em + 0.35em * room }, spacing: if is-cv { 0.3em + 0.45em * room } else { 1.45em })
#set list(indent: 0.2em, body-indent: 0.55em, spacing: 0.32em + 0.3em * room, marker: text(fill: accent, "•"))
#show heading: it => block(
  width: 100%, above: 1.45em * room, below: 0.35em + 0.45em * room, sticky: true, inset: (bottom: 0.35em),
  stroke: (bottom: 0.5pt + accent), text(size: 12.5pt, weight: "bold", fill: accent, it.body),
)
#show regex("https?://[^\s,)]+"): it => link(it.text, it)

#let row(left, right) = grid(columns: (1fr, auto), column-gutter: 1.5em, left, text(fill: muted, right))
#let entry(item, nested: false, is-first: false) = {
  let has-more = item.text != "" or item.bullets.len() > 0 or item.roles.len() > 0
  let gap = if nested and is-first { 0.3em + 0.5em * room } else if nested { 0.35em + 0.8em * room } else { 0.3em + 1.15em * room }
  block(above: gap, breakable: false, sticky: has-more, {
    if nested {
      row(text(style: "italic", weight: "semibold", item.title), (item.dates, item.place).filter(part => part != "").join(" · "))
    } else {
      row(strong(item.title), item.dates)
      if item.subtitle != "" or item.place != "" { row(emph(item.subtitle), item.place) }
    }
  })
  if item.text != "" { par(item.text) }
  if item.bullets.len() > 0 { list(..item.bullets) }
  for (number, role) in item.roles.enumerate() { entry(role, nested: true, is-first: number == 0) }
}

#block(below: 0.9em, text(size: 25pt, weight: "bold", fill: accent, doc.title))
#if doc.subtitle != "" { block(below: 0.8em, text(size: 13pt, doc.subtitle)) }
#par(text(size: 0.92em, fill: muted, doc.contact.map(part => if part.len() < 70 { box(part) } else { part }).join(" · ")))

#for section in doc.sections {
  if section.new_page { pagebreak(weak: true) }
  if section.heading != "" { heading(section.heading) } else { v(2.5em) }
  if section.table.len() > 0 {
    let (header, ..rows) = section.table
    let is-wide = header.len() > 3
    set text(size: 0.93em)
    set par(leading: 0.5em)
    table(
      columns: (if is-wide { auto } else { 0.8fr },) + (1fr,) * (header.len() - 1),
      align: (column, _) => if is-wide and column > 0 { center } else { left },
      inset: (x: 5pt, y: 2pt + 3.5pt * room), stroke: (_, row) => (bottom: 0.4pt + if row == 0 { accent } else { luma(200) }),
      table.header(..header.map(strong)), ..rows.flatten().map(cell => table.cell(breakable: false, cell)),
    )
  }
  for (label, words) in section.pairs { par(strong(label + ":") + " " + words) }
  for paragraph in section.paragraphs { par(paragraph) }
  for item in section.entries { entry(item) }
  if section.bullets.len() > 0 { list(..section.bullets) }
}
