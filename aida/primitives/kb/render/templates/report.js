"use strict";
const report = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const ROWS_AT_ONCE = 100;

// Children that are strings become text nodes, so no note can bring markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function drawing(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function trendOf(name) {
  const runs = report.trend;
  if (runs.length < 2) return element("p", "muted", "The trend starts with the next report or dream.");
  const points = runs.map((run, index) => [5 + (290 * index) / (runs.length - 1), 65 - 0.6 * run[name]]);
  const dots = points.map(([cx, cy], index) =>
    drawing("circle", { cx, cy, r: 3 }, drawing("title", {}, `${runs[index].day}: ${runs[index][name]}`)));
  const told = `${runs[0][name]} on ${runs[0].day} → ${runs.at(-1)[name]} on ${runs.at(-1).day}`;
  const chart = drawing("svg", { viewBox: "0 0 300 70", role: "img", "aria-label": told },
    drawing("polyline", { points: points.join(" ") }), ...dots);
  return element("div", "", chart, element("span", "muted", told));
}

function showScores() {
  for (const [name, score] of Object.entries(report.score)) {
    const reasons = report.deductions.filter((one) => one.score === name).map((one) =>
      element("li", "", `${one.points > 0 ? "−" : "+"}${Math.abs(one.points)} ${one.reason}: ${number(one.found)}`));
    byId("scores").append(element("div", "card",
      element("h3", "", name[0].toUpperCase() + name.slice(1)), element("span", "figure", String(score)),
      element("span", "muted", ` ${report.grades[name]}`), trendOf(name), element("ul", "", ...reasons)));
  }
  const steps = report.next_steps.map((step) => element("li", "", step.replaceAll("`", "")));
  byId("scores").append(element("div", "card", element("h3", "", "Next steps"),
    steps.length ? element("ol", "", ...steps) : element("p", "muted", "Nothing needs doing.")));
}

function showFindings() {
  const texts = report.findings.map((one) => `${one.file} ${one.message} ${one.rule} ${one.id}`.toLowerCase());
  let matching = [];
  function showMore() {
    const shown = byId("rows").children.length;
    byId("rows").append(...matching.slice(shown, shown + ROWS_AT_ONCE).map((one) => element("tr", "",
      element("td", one.severity, one.severity), element("td", "", one.rule), element("td", "", `${one.file}:${one.line}`),
      element("td", "", one.message), element("td", "muted", one.id))));
    byId("more").hidden = byId("rows").children.length >= matching.length;
    byId("count").textContent = `${number(matching.length)} of ${number(texts.length)} findings`;
  }
  function filter() {
    const words = byId("search").value.toLowerCase().split(/\s+/);
    matching = report.findings.filter((one, index) =>
      ["severity", "rule"].every((key) => ["", one[key]].includes(byId(key).value)) &&
      words.every((word) => texts[index].includes(word)));
    byId("rows").replaceChildren();
    showMore();
  }
  for (const key of ["severity", "rule"]) {
    for (const value of new Set(report.findings.map((one) => one[key]))) byId(key).append(new Option(value));
  }
  for (const id of ["search", "severity", "rule"]) byId(id).addEventListener("input", filter);
  byId("more").addEventListener("click", showMore);
  filter();
}

// The words that the other side lacks are marked.
function sideOf(side, other) {
  const theirs = new Set(other.text.split(/\s+/));
  const words = side.text.split(/(\s+)/).map((word) => (!word.trim() || theirs.has(word) ? word : element("mark", "", word)));
  return element("div", "", element("strong", "", `${side.file}:${side.line}`), element("pre", "", ...words));
}

function showPairs() {
  report.pairs.forEach((pair, index) => {
    const [first, second] = pair.sides;
    const box = element("details", "", element("summary", "", element("span", "warning", pair.rule),
      ` ${first.file} and ${second.file} `, element("span", "muted", pair.id)));
    if (pair.rule === "contradiction") box.append(element("p", "muted", pair.message));
    box.addEventListener("toggle", () => box.append(element("div", "sides", sideOf(first, second), sideOf(second, first))), { once: true });
    box.open = index < 3;
    byId("pairs").append(box);
  });
  const remarks = [
    report.pairs.length ? "Marked words stand on one side only." : report.judge ? "None was found." : "No duplicate was found.",
    report.all_pairs > report.pairs.length ? `These are the first ${report.pairs.length} of ${number(report.all_pairs)}.` : "",
    report.search_caveat,
    !report.judge && report.pairs.some((pair) => pair.rule === "contradiction") ? "Those shown are from an earlier one." : "",
  ];
  byId("pairs").append(element("p", "muted", remarks.join(" ")));
}

document.title = `${report.name}: aida report`;
byId("name").textContent = report.name;
byId("summary").textContent = `${report.health} · ${number(report.notes)} notes · profile ${report.profile} · ${report.day}`;
byId("theme").addEventListener("click", () => {
  const style = document.documentElement.style;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  dispatchEvent(new Event("resize"));
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target.tagName !== "INPUT") {
    event.preventDefault();
    byId("search").focus();
  }
});
showScores();
showFindings();
showPairs();
