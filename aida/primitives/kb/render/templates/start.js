// Draws the page from the address, and ties the controls to the address.
const TYPED = ["path", "search", "find"];

function show() {
  const focused = document.activeElement, before = { ...state };
  readAddress();
  const isGraph = state.view === "graph";
  for (const id of TYPED) if (byId(id).value !== state[id]) byId(id).value = state[id];
  byId("open").value = openerName();
  [byId("findings").hidden, byId("graph").hidden] = [isGraph, !isGraph];
  fill(byId("views"), current(link("", { view: "findings" }, "Findings"), !isGraph), current(link("", { view: "graph" }, "Link graph"), isGraph));
  showHealth();
  if (isGraph) showNotes(), showGraph();
  else showFindings(), graph?.pauseAnimation();
  if (resolved(state.path) === undefined) byId("tree").open = true;
  if (!focused.isConnected || !focused.checkVisibility()) {
    const isInPlace = !focused.matches(".jump, .narrow") && before.note === state.note;
    const twin = isInPlace && [...document.querySelectorAll("[data-key]")].find((one) => one.dataset.key === focused.dataset.key && one.checkVisibility());
    const nextRow = isInPlace && !isGraph && focused.matches(".row") && byId("places").querySelector(".row");
    (twin || nextRow || byId(isGraph ? "notes" : "status")).focus({ preventScroll: true });
  }
  // A choice far down a list replaces that list, whose start is then to be in sight.
  if (focused.tagName === "A" && byId("browse").getBoundingClientRect().top < 0) byId("browse").scrollIntoView();
}

document.title = `${report.name}: aida report`;
byId("name").textContent = report.name;
byId("summary").textContent = `${count(report.notes, "note")} · profile ${report.profile} · ${report.day}`;
byId("tree").open = matchMedia("(width > 50rem)").matches;
fill(byId("open"), ...[...OPENERS].map(([name, opener]) => new Option(opener.label, name)));
for (const id of TYPED) byId(id).addEventListener("input", () => go({ [id]: byId(id).value }, id));
for (const id of ["rule", "open"]) byId(id).addEventListener("change", () => go({ [id]: byId(id).value }));
byId("find").addEventListener("keydown", (event) => {
  const first = byId("found").querySelector("a");
  if (event.key !== "Enter" || event.isComposing || !first) return;
  event.preventDefault();
  first.focus();
  first.click();
});
const darkness = matchMedia("(prefers-color-scheme: dark)");
darkness.addEventListener("change", paintGraph);
byId("theme").addEventListener("click", () => {
  const style = document.documentElement.style;
  style.colorScheme = (style.colorScheme ? style.colorScheme === "dark" : darkness.matches) ? "light" : "dark";
  paintGraph();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.tagName === "INPUT" || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const field = byId(state.view === "graph" ? "find" : "search");
  field.focus();
  field.select();
});
addEventListener("hashchange", show);
showSteps();
showLimits();
showScores();
show();
if (location.hash) byId("browse").scrollIntoView();
