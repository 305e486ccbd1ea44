// The lists beside the graph: what a search finds, a note's neighbours, the hubs and the orphans.
const notes = report.graph.paths.map((path) => ({ path, label: nameOf(path).replace(/\.[^.]+$/, ""), to: [], from: [] }));
report.graph.links.forEach((targets, index) => {
  for (const target of targets) notes[index].to.push(notes[target]), notes[target].from.push(notes[index]);
});
for (const note of notes) note.degree = new Set([...note.to, ...note.from]).size;
const byDegree = (members) => members.toSorted((one, other) => other.degree - one.degree);
const noteAt = new Map(notes.map((note) => [note.path, note]));
const hubs = new Set(byDegree(report.graph.hubs.map((index) => notes[index])));
const orphans = new Set(report.findings.filter((one) => one.rule === "orphan").map((one) => noteAt.get(one.file)));
const areOrphansKnown = !report.rules_off.includes("orphan");

// The exact name first, then the name but for its accents, names that start so, names that hold it, and paths.
function notesNamed(typed) {
  const exact = composed(typed.trim()), loose = folded(typed.trim()), words = loose.split(/\s+/);
  const ranks = [
    (note) => [note.label, nameOf(note.path), note.path].some((name) => composed(name) === exact),
    (note) => folded(note.label) === loose,
    (note) => folded(note.label).startsWith(loose),
    (note) => folded(note.label).includes(loose),
    () => true,
  ];
  const found = notes.filter((note) => words.every((word) => (note.folded ??= folded(note.path)).includes(word)));
  const ranked = byDegree(found).map((note) => [ranks.findIndex((holds) => holds(note)), note]);
  return ranked.sort(([one], [other]) => one - other).map(([, note]) => note);
}

function noteList(title, members, isOpen) {
  const row = (note) => link("row", { note: note.path, find: "" },
    element("span", "", nameOf(note.path), element("small", "", folderOf(note.path))),
    Object.assign(element("span", "muted", number(note.degree)), { title: "Notes that it is linked with" }));
  const summary = element("summary", "", `${title}: ${number(members.length)}`);
  return Object.assign(element("details", "", summary, paged(members, row, 25)), { open: isOpen });
}

function aboutNote(note) {
  const found = checked.filter((finding) => finding.files.includes(note.path)).length;
  return [
    element("h2", "", note.label), element("p", "place", opening(note.path, 1, note.path)),
    element("p", "place", link("", { view: "findings", ...NO_FILTER, path: note.path }, count(found, "finding")), link("", { note: "" }, "Back to all notes")),
    noteList("→ Links to", byDegree(note.to), true), noteList("← Linked from", byDegree(note.from), true),
  ];
}

function showNotes() {
  const chosen = noteAt.get(state.note);
  fill(byId("found"), state.find.trim() && noteList("Found", notesNamed(state.find), true));
  fill(byId("notes"), ...(chosen ? aboutNote(chosen) : [
    state.note && element("p", "muted", `This report has no note ${state.note}.`),
    noteList("Hubs", [...hubs], false),
    areOrphansKnown ? noteList(report.dismissed ? "Orphans, less any dismissed" : "Orphans", [...orphans], false)
      : element("p", "muted", ...withCode("Orphans were not looked for: the rule `orphan` is off.")),
    noteList("All notes", byDegree(notes), true),
  ]));
}
