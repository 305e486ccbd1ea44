// The document comes as JSON, so its text is never read as markup.
#let doc = json(bytes(sys.inputs.document))
#let muted = rgb("#555555")
#let room = doc.density
#let is-cv = doc.kind == "cv"
#let letter = doc.letter
#let is-din = letter != none and letter.is_din

// Typst brings the two serif fonts with it. For `modern` it takes the first of these that the machine has.
#let sans = ("Source Sans 3", "Lato", "Helvetica Neue", "Calibri", "Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans", "Libertinus Serif")
#let themes = (
  classic: (
    font: "Libertinus Serif", size: 11pt, accent: rgb("#1f4468"), align: left,
    name: it => text(size: 25pt, weight: "bold", it),
    heading: (it, accent) => block(
      width: 100%, inset: (bottom: 0.35em), stroke: (bottom: 0.5pt + accent), text(size: 12.5pt, weight: "bold", it),
    ),
    under-title: emph,
  ),
  modern: (
    font: sans, size: 10pt, accent: rgb("#0b5c63"), align: left,
    name: it => text(size: 27pt, weight: "bold", tracking: -0.3pt, it),
    heading: (it, accent) => block(
      width: 100%, fill: accent.lighten(91%), stroke: (left: 2.5pt + accent), inset: (y: 0.3em + 1.2pt, left: 0.6em),
      text(size: 11pt, weight: "bold", it),
    ),
    under-title: it => text(fill: rgb("#0b5c63"), it),
  ),
  academic: (
    font: "New Computer Modern", size: 10.5pt, accent: black, align: center,
    name: it => text(size: 24pt, weight: "regular", it),
    heading: (it, accent) => grid(
      columns: (auto, 1fr), column-gutter: 0.6em, align: bottom,
      text(size: 12.5pt, weight: "bold", it), line(length: 100%, stroke: 0.4pt),
    ),
    under-title: emph,
  ),
)
#let theme = themes.at(doc.look.theme)
#let accent = theme.accent

#set document(title: doc.title, author: doc.title)
#set page(
  paper: if doc.look.paper == "letter" { "us-letter" } else { "a4" },
  margin: if letter == none { (x: 1.3cm + 0.9cm * room, y: 0.6cm + 1.4cm * room) }
    else { (left: 25mm, right: if is-din { 20mm } else { 25mm }, top: 17mm, bottom: 8mm + 12mm * room) },
  footer: context if counter(page).final().first() > 1 {
    align(right, text(size: 8pt, fill: muted, counter(page).display("1 / 1", both: true)))
  },
  // The marks for folding and punching.
  background: context if is-din and here().page() == 1 {
    for (y, length) in ((105mm, 4mm), (148.5mm, 6mm), (210mm, 4mm)) {
      place(top + left, dx: 4mm, dy: y, line(length: length, stroke: 0.3pt + luma(150)))
    }
  },
)
#set text(
  font: theme.font, size: theme.size - 2pt * (1 - room), lang: doc.lang, ligatures: false, hyphenate: false,
  costs: (widow: 1000%, orphan: 1000%),
)
#set par(leading: if is-cv { 0.32em + 0.26em * room } else { 0.35em + 0.3em * room }, spacing: if is-cv { 0.3em + 0.45em * room } else { 1.45em * room })
#set list(indent: 0.2em, body-indent: 0.55em, spacing: 0.32em + 0.3em * room, marker: text(fill: accent, "•"))
#show heading: it => block(
  width: 100%, above: 1.45em * room, below: 0.35em + 0.45em * room, sticky: true,
  text(fill: accent, size: theme.size, (theme.heading)(it.body, accent)),
)
#show regex("https?://[^\s,)]+"): it => link(it.text, it)
#show regex("[\w.+-]+@[\w-]+(\.[\w-]+)+"): it => link("mailto:" + it.text, it)
// An amount stays on one line with its unit.
#show regex("\d[\d.,]* (?:(?:Mio|Mrd|Tsd)\. )?[€%$£]"): box

#let row(left, right) = grid(columns: (1fr, auto), column-gutter: 1.5em, left, text(fill: muted, right))
// A bullet's further lines are its sub-points.
#let bullets(items) = list(..items.map(item => {
  let (first, ..points) = item.split("\n")
  first
  if points.len() > 0 { list(marker: "–", ..points) }
}))
#let entry(item, nested: false, is-first: false) = {
  let has-more = item.text != "" or item.bullets.len() > 0 or item.roles.len() > 0
  let gap = if nested and is-first { 0.3em + 0.5em * room } else if nested { 0.35em + 0.8em * room } else { 0.3em + 1.15em * room }
  block(above: if is-first and not nested { 0.6em } else { gap }, breakable: false, sticky: has-more, {
    if nested {
      row(text(weight: "semibold", (theme.under-title)(item.title)), (item.dates, item.place).filter(part => part != "").join(" · "))
    } else {
      row(strong(item.title), item.dates)
      if item.subtitle != "" or item.place != "" { row((theme.under-title)(item.subtitle), item.place) }
    }
  })
  if item.text != "" { par(item.text) }
  if item.bullets.len() > 0 { bullets(item.bullets) }
  for (number, role) in item.roles.enumerate() { entry(role, nested: true, is-first: number == 0) }
}

#let dotted(parts) = par(text(size: 0.92em, fill: muted, parts.map(part => if part.len() < 70 { box(part) } else { part }).join(" · ")))
#let head = {
  set align(if doc.look.photo == none { theme.align } else { left })
  set par(spacing: 0.65em)
  let name = text(fill: accent, (theme.name)(doc.title))
  block(below: 0.9em, if letter == none { name } else { scale(80%, reflow: true, name) })
  if doc.subtitle != "" { block(below: 0.8em, text(size: if letter == none { 13pt } else { 11.5pt }, doc.subtitle)) }
  dotted(doc.contact)
  if doc.details.len() > 0 { dotted(doc.details) }
}
#let lines(texts) = par(texts.filter(one => one != "").join(linebreak()))

#if doc.look.photo != none {
  grid(columns: (1fr, auto), column-gutter: 1.5em, align: horizon, head, image(bytes(doc.look.photo), height: 39mm * room, alt: doc.title))
} else if is-din {
  // DIN 5008, form B: the address field lies 45 mm from the top, and its address 17.7 mm into it.
  block(width: 100%, height: 98.5mm - 17mm, below: 0pt, {
    head
    if letter.sender.len() > 1 and letter.recipient.len() > 0 {
      place(top + left, dy: 57.5mm - 17mm, text(size: 7pt, fill: muted, underline(offset: 2pt, letter.sender.join(" · "))))
    }
    place(top + left, dy: 62.7mm - 17mm, block(width: 80mm, lines(letter.recipient)))
    place(top + right, dy: 90mm - 17mm, letter.date)
  })
  v(4mm)
} else {
  head
  if letter != none {
    line(length: 100%, stroke: 0.5pt + accent)
    v(1.2em * room)
    lines(letter.recipient)
    par(letter.date)
  }
}

#if letter != none {
  let (..body, closing, signature) = doc.sections.first().paragraphs
  lines((text(weight: "bold", fill: accent, letter.subject), letter.reference))
  v(if is-din { 1em } else { 0.4em })
  for paragraph in body { par(paragraph) }
  block(breakable: false, {
    par(closing)
    v(1.9em * room)
    par(signature)
    par(text(size: 0.92em, fill: muted, letter.enclosures))
  })
}

#for section in doc.sections.slice(if letter == none { 0 } else { 1 }) {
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
  for (number, item) in section.entries.enumerate() { entry(item, is-first: number == 0) }
  if section.bullets.len() > 0 { bullets(section.bullets) }
}
