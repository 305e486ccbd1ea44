// The first screen: health, totals, the next step, what was left out, and the scores. It is always of the whole base.
const SEVERITIES = ["critical", "error", "warning", "info"];
const kindOf = (finding) => (finding.unwritten ? "unwritten" : finding.severity);

function jump(className, changes, ...children) {
  const made = link(`jump ${className}`, { view: "findings", ...NO_FILTER, ...changes }, ...children);
  made.addEventListener("click", () => byId("browse").scrollIntoView());
  return made;
}

function showHealth() {
  const totals = tally(report.findings.map(kindOf));
  const total = (kind) => {
    const parts = [element("b", "", number(totals.get(kind) ?? 0)), kind];
    return totals.has(kind) ? jump(kind, { severity: kind }, ...parts) : element("span", "none", ...parts);
  };
  const [tone, verdict] = !report.notes ? [report.health, "No note was checked"]
    : report.health === "healthy" && report.earlier.length ? ["warning", "Healthy, but for contradictions"]
    : [report.health, capital(report.health.replace("-", " "))];
  fill(byId("health"),
    element("h2", `verdict ${tone}`, verdict),
    (report.notes || totals.size) && element("div", "totals", ...SEVERITIES.map(total)),
    report.unwritten && element("p", "muted", jump("", { severity: "unwritten" }, "Set aside"), `: ${report.unwritten}`),
    report.earlier.length && element("p", "muted", jump("", { severity: "earlier" }, "Not counted"),
      `: ${count(report.earlier.length, "contradiction")} from an earlier search.`));
}

function showSteps() {
  const known = report.earlier.length ? [`Settle ${count(report.earlier.length, "contradiction")} from an earlier search: \`aida kb dream\`.`] : [];
  const [first, ...rest] = report.notes ? (report.health === "healthy" ? [...known, ...report.next_steps] : [...report.next_steps, ...known])
    : ["Nothing was read. Give the folder of notes as `--root DIR`, or another `--profile`."];
  const nothing = report.dismissed ? `No fault is open, and ${count(report.dismissed, "finding")} stand${report.dismissed === 1 ? "s" : ""} dismissed.`
    : "The rules that ran found no fault.";
  fill(byId("steps"), element("h2", "", "Next step"), element("p", "", ...withCode(first ?? nothing)),
    rest.length && element("details", "", element("summary", "", `After that: ${count(rest.length, "step")}`),
      element("ul", "", ...rest.map((step) => element("li", "", ...withCode(step))))));
}

function showLimits() {
  const sentences = [report.search, ...report.left_unread, report.dismissed && `Not shown: ${count(report.dismissed, "dismissed finding")}.`];
  fill(byId("limits"), element("h2", "", "What was checked, and what was not"),
    element("ul", "", element("li", "", `Checked ${count(report.links, "link")} within the base, and none to another site.`),
      ...sentences.filter(Boolean).map((sentence) => element("li", "", ...withCode(sentence)))),
    report.rules_off.length && element("details", "", element("summary", "", `Off in this profile: ${count(report.rules_off.length, "rule")}`),
      element("p", "muted", report.rules_off.join(", "))));
}

function drawing(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return fill(made, ...children);
}

function trendOf(name) {
  const runs = report.trend;
  if (runs.length < 2) return null;
  const values = runs.map((run) => run[name]), top = Math.max(...values), span = Math.max(20, top - Math.min(...values));
  const points = runs.map((run, index) => [5 + (290 * index) / (runs.length - 1), 5 + (20 * (top - run[name])) / span]);
  const dots = points.map(([cx, cy], index) =>
    drawing("circle", { cx, cy, r: 3 }, drawing("title", {}, `${runs[index].day}: ${runs[index][name]}`)));
  const [first, last] = [runs[0][name], runs.at(-1)[name]];
  const change = runs.every((run) => run[name] === first) ? "Unchanged" : `${first} → ${last}`;
  const told = `${change} since ${runs[0].day}${last === report.score[name] ? "" : ", contradictions aside"}`;
  const chart = drawing("svg", { viewBox: "0 0 300 30", "aria-hidden": true }, drawing("polyline", { points: points.join(" ") }), ...dots);
  return element("div", "trend muted", chart, told);
}

function showScores() {
  byId("scores").hidden = !report.notes;
  fill(byId("scores"), ...Object.entries(report.score).map(([name, score]) => {
    const reasons = report.deductions.filter((one) => one.score === name).map((one) =>
      element("li", "", `${one.points > 0 ? "−" : "+"}${Math.abs(one.points)} ${one.reason}: ${number(one.found)}${one.names ? ` (${one.names})` : ""}`));
    return element("div", "", element("h2", "", capital(name)),
      element("p", "", element("span", "figure", String(score)), element("span", "muted", ` of 100, ${name === "content" && report.earlier.length ? "earlier contradictions aside" : report.grades[name]}`)),
      trendOf(name), reasons.length && element("details", "", element("summary", "", "Why"), element("ul", "", ...reasons)));
  }));
}
