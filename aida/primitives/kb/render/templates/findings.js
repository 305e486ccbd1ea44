// The findings, narrowed as `aida kb check PATH` narrows them.
const KINDS = { ...Object.fromEntries(SEVERITIES.map((name) => [name, name])), unwritten: "not yet written", earlier: "from an earlier search" };
const UNWRITTEN_REMEDY = "Write the note when you are ready, or remove the link. It counts for neither health nor score.";
// Windows takes a command of 8,191 characters.
const IDS_TO_A_COMMAND = 800;
const dismissing = (ids) => ["aida kb dismiss", ...ids, report.profile_flag].filter(Boolean).join(" ");
const filesOf = (finding) => (finding.places ?? [finding, finding.other].filter(Boolean)).map((place) => place.file);
const isUnder = (file, path) => !path || file === path || file.startsWith(`${path}/`);
const described = (kind) => (finding) => ({ ...finding, kind: kind ?? kindOf(finding), files: filesOf(finding) });
const checked = report.findings.map(described()).sort((one, other) => Boolean(one.unwritten) - Boolean(other.unwritten));
const earlier = report.earlier.map(described("earlier"));
const notePaths = new Set(report.graph.paths);
const folders = new Set();
const knownPaths = new Set([...notePaths, ...checked.flatMap((finding) => finding.files)]);
for (const path of knownPaths) for (let folder = folderOf(path); folder; folder = folderOf(folder)) folders.add(folder);
for (const folder of folders) knownPaths.add(folder);

// The path as the base spells it; "" for the whole base, and undefined for one that it lacks.
function resolved(typed) {
  const path = typed.replace(/^\.(\/|$)/, "").replace(/\/+$/, "");
  if (!path || knownPaths.has(path)) return path;
  const wanted = composed(path.trim().replaceAll("\\", "/").replace(/\/+$/, ""));
  return [...knownPaths].find((known) => composed(known) === wanted);
}

function hasWords(finding, words) {
  if (!words.length) return true;
  const quotes = (finding.places ?? []).map((place) => place.quote);
  finding.words ??= folded([...finding.files, finding.message, finding.rule, finding.id, finding.text, ...quotes].join(" "));
  return words.every((word) => finding.words.includes(word));
}

function placeLine(file, line, remark) {
  return element("p", "place", opening(file, line ?? 1, line ? `${file}:${line}` : file), remark && element("span", "muted", remark),
    state.path !== file && link("narrow", { ...NO_FILTER, path: file }, notePaths.has(file) ? "All in this note" : "All here"));
}

function lineOf({ text, target }) {
  const at = target ? text.indexOf(target) : -1;
  return element("pre", "", ...(at < 0 ? [text] : [text.slice(0, at), element("mark", "", target), text.slice(at + target.length)]));
}

// Words that no opposing place has are marked, unless that is most of them.
function quoteOf(place, places) {
  const wordsOf = (text) => text.split(/([\p{L}\p{N}]+)/u);
  const theirs = new Set(places.filter((other) => other.side !== place.side).flatMap((other) => wordsOf(other.quote.toLowerCase())));
  const parts = wordsOf(place.quote), isOwn = (part, index) => index % 2 && !theirs.has(part.toLowerCase());
  const isAlike = parts.filter(isOwn).length <= parts.length / 5;
  return element("blockquote", "", ...parts.map((part, index) => (isAlike && isOwn(part, index) ? element("mark", "", part) : part)));
}

function contradictionOf({ places }) {
  const sides = [...new Set(places.map((place) => place.side))].sort();
  return [element("div", "sides", ...sides.map((side, index) => element("div", "", element("p", "caption", index ? "But" : "One side"),
    ...places.filter((place) => place.side === side).flatMap((place) =>
      [quoteOf(place, places), placeLine(place.file, place.line, place.last_changed && `changed ${place.last_changed}`)]))))];
}

function duplicateOf({ shared, sides }) {
  const sideOf = (side) => element("div", "", placeLine(side.file, side.line),
    element("p", "caption", side.own_words ? `Only here: ${count(side.own_words, "word")}, such as` : "It has no words of its own, but for any boilerplate."),
    side.own && element("pre", "", side.own));
  return [element("p", "caption", "The longest passage that they share"), element("pre", "shared", shared), element("div", "sides", ...sides.map(sideOf))];
}

function copier(command) {
  const made = button("link", "Copy", async () => {
    getSelection().selectAllChildren(made.previousElementSibling);
    // Without the clipboard, as over plain HTTP, the command is at least selected.
    made.textContent = await navigator.clipboard?.writeText(command).then(() => "Copied", () => null) ?? "Selected";
  });
  return element("span", "", element("code", "", command), " ", made);
}

function cardOf(finding) {
  const body = finding.places ? contradictionOf(finding) : finding.shared ? duplicateOf(finding) : [
    placeLine(finding.file, finding.text ? finding.line : null), finding.text && lineOf(finding),
    finding.other && placeLine(finding.other.file, null, "the other note")];
  const title = finding.shared ? `${nameOf(finding.file)}: ${finding.message.replace(finding.other.file, () => nameOf(finding.other.file))}`
    : finding.reason || finding.message;
  const card = element("article", `finding ${finding.kind}`,
    element("div", "head", element("h3", "", title), element("span", "tag", `${KINDS[finding.kind]} · ${finding.rule}`)),
    ...body,
    element("div", "foot", element("p", "remedy muted", ...withCode(finding.unwritten ? UNWRITTEN_REMEDY : report.remedies[finding.rule])),
      copier(dismissing([finding.id]))));
  card.dataset.id = finding.id;
  return card;
}

function dismissingAll(findings) {
  const ids = findings.map((finding) => finding.id), commands = [];
  for (let at = 0; at < ids.length; at += IDS_TO_A_COMMAND) commands.push(dismissing(ids.slice(at, at + IDS_TO_A_COMMAND)));
  return element("details", "", element("summary", "", `The command to dismiss all ${number(ids.length)}`), copier(commands.join("\n")));
}

// What lies directly in the folder, or, for a path that is still being typed, what it may become.
function showPlaces(path, findings) {
  const typed = folded(state.path), start = path ? `${path}/` : "";
  const childOf = (file) => start + file.slice(start.length).split("/")[0];
  const lineage = (file) => (file ? [file, ...lineage(folderOf(file))] : []);
  const placesOf = path === undefined ? (file) => lineage(file).filter((one) => folded(one).includes(typed))
    : (file) => (file.startsWith(start) ? [childOf(file)] : []);
  const counts = [...tally(findings.flatMap((finding) => [...new Set(finding.files.flatMap(placesOf))]))];
  counts.sort(([one, mine], [other, theirs]) => folders.has(other) - folders.has(one) || theirs - mine);
  const row = ([place, found]) => link("row", { path: place },
    element("span", "", place.slice(start.length) + (folders.has(place) ? "/" : "")), element("span", "muted", number(found)));
  fill(byId("places"), path && link("row", { path: folderOf(path) }, `↑ ${folderOf(path) || "The whole base"}`), paged(counts, row, 30));
}

function showRules(findings) {
  const counts = tally(findings.map((finding) => finding.rule));
  const wasRun = (rule) => !report.rules_off.includes(rule) && (rule !== "contradiction" || report.searched || counts.has(rule));
  const names = new Set([...checked.map((finding) => finding.rule), "duplicate", "contradiction", state.rule].filter(Boolean));
  fill(byId("rule"), new Option("All rules", ""),
    ...[...names].map((rule) => new Option(`${rule} (${wasRun(rule) ? number(counts.get(rule) ?? 0) : "not run"})`, rule)));
  byId("rule").value = state.rule;
}

function showKinds(findings) {
  const counts = tally(findings.map((finding) => finding.kind));
  const chip = (kind, label, found) => current(link(kind, { severity: kind }, `${label} `, element("b", "", number(found))), state.severity === kind);
  fill(byId("kinds"), chip("", "All", findings.length - (counts.get("earlier") ?? 0)),
    ...Object.entries(KINDS).map(([kind, label]) => (counts.has(kind) || state.severity === kind) && chip(kind, capital(label), counts.get(kind) ?? 0)));
}

function remarksOn(path, shown) {
  if (path === undefined) return ["No folder or note that was read has this path. Choose one from the list of folders and notes."];
  if (report.rules_off.includes(state.rule)) return [`The rule \`${state.rule}\` is off, so nothing was looked for. \`aida kb check --only ${state.rule}\` runs it.`];
  return [
    state.severity === "earlier" && "An earlier search found these, and their words still stand. As in `aida kb check`, they count for neither health nor score.",
    !state.severity && earlier.length && (!checked.length || state.rule === "contradiction")
      && `Not listed here: ${count(earlier.length, "contradiction")} from an earlier search. Choose “${capital(KINDS.earlier)}” above.`,
    (state.rule === "contradiction" || state.severity === "earlier") && report.search,
    !shown.length && report.dismissed && `Not shown: ${count(report.dismissed, "dismissed finding")} in the whole base.`,
  ].filter(Boolean);
}

function checkCommand(path) {
  const safe = path.startsWith("-") ? `./${path}` : path;
  const quoted = /^[\w./-]*$/.test(safe) ? safe : `'${safe.replaceAll("'", "'\\''")}'`;
  return ["aida kb check", quoted, report.profile_flag, report.searched && `--contradictions --judge ${report.judge}`].filter(Boolean).join(" ");
}

function showFindings() {
  const path = resolved(state.path), words = folded(state.search).split(/\s+/).filter(Boolean);
  const tests = {
    path: (finding) => path !== undefined && finding.files.some((file) => isUnder(file, path)),
    severity: (finding) => (state.severity ? finding.kind === state.severity : finding.kind !== "earlier"),
    rule: (finding) => !state.rule || finding.rule === state.rule,
  };
  const searched = [...checked, ...earlier].filter((finding) => hasWords(finding, words));
  // Each control counts what choosing it would show, so it leaves its own filter out.
  const passing = (...names) => searched.filter((finding) => names.every((name) => tests[name](finding)));
  const shown = passing("path", "severity", "rule"), isNarrowed = Object.keys(NO_FILTER).some((key) => state[key]);
  showPlaces(path, passing("severity", "rule"));
  showRules(passing("path", "severity"));
  showKinds(passing("path", "rule"));
  byId("count").textContent = state.severity === "earlier" ? count(shown.length, "contradiction")
    : (isNarrowed ? `${number(shown.length)} of ` : "") + count(checked.length, "finding");
  const isAsChecked = path !== undefined && !(state.severity || state.rule || words.length);
  fill(byId("same"), ...(isAsChecked ? ["as in ", element("code", "", checkCommand(path)), " "] : []), isNarrowed && link("", NO_FILTER, "Clear filters"));
  fill(byId("remarks"), ...remarksOn(path, shown).map((remark) => element("p", "", ...withCode(remark))));
  fill(byId("rows"), paged(shown, cardOf, 50));
  fill(byId("batch"), isNarrowed && shown.length > 1 && dismissingAll(shown));
}
