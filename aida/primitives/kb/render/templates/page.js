// What every part of the page uses: the data, making elements, the address, and links that open a note.
const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("data").textContent);
const number = (value) => value.toLocaleString("en");
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const composed = (text) => text.normalize("NFKC").toLowerCase();
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
const folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

// Children that are strings become text nodes, so no note can bring markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  return fill(made, ...children);
}

function fill(parent, ...children) {
  parent.replaceChildren(...children.filter(Boolean));
  return parent;
}

function button(className, label, action) {
  const made = Object.assign(element("button", className, label), { type: "button" });
  made.addEventListener("click", () => action(made));
  return made;
}

// For aida's own sentences, in which backticks stand around commands.
const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));

function tally(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

// A long list is built in growing steps, and says how much of it is left.
function paged(items, render, first) {
  const list = element("div", "");
  const more = button("more", "", () => {
    const shown = list.children.length;
    extend();
    (list.children[shown].querySelector("a") ?? list.children[shown]).focus();
  });
  const step = () => Math.min(items.length - list.children.length, Math.max(first, 3 * list.children.length));
  function extend() {
    list.append(...items.slice(list.children.length, list.children.length + step()).map(render));
    more.hidden = !step();
    more.textContent = `Show ${number(step())} more (${number(list.children.length)} of ${number(items.length)} shown)`;
  }
  extend();
  return element("div", "", list, more);
}

// The address is the page's only state. Controls write to it, and everything is drawn from it.
const NO_FILTER = { path: "", severity: "", rule: "", search: "" };
const BLANK = { view: "findings", ...NO_FILTER, find: "", note: "", open: "" };
const state = { ...BLANK };

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const key in BLANK) state[key] = given.get(key) ?? BLANK[key];
}

const addressWith = (changes) => `#${new URLSearchParams(Object.entries({ ...state, ...changes }).filter(([, value]) => value))}`;

// All that is typed into one field in a row is one step for Back.
function go(changes, typedIn = null) {
  history[typedIn && history.state === typedIn ? "replaceState" : "pushState"](typedIn, "", addressWith(changes));
  dispatchEvent(new Event("hashchange"));
}

function link(className, changes, ...children) {
  const made = Object.assign(element("a", className, ...children), { href: addressWith(changes) });
  made.dataset.key = JSON.stringify(changes);
  return made;
}

function current(made, isCurrent) {
  if (isCurrent) made.setAttribute("aria-current", "true");
  return made;
}

const encoded = (path) => path.toWellFormed().split("/").map(encodeURIComponent).join("/");
const inEditor = (scheme) => (file, line) => `${scheme}://file${report.opening.folder}/${encoded(file)}:${line}`;
const OPENERS = new Map([
  report.opening.vault && ["obsidian", { label: "Obsidian", address: (file) =>
    `obsidian://open?vault=${encoded(report.opening.vault)}&file=${encodeURIComponent(file.toWellFormed())}` }],
  ["vscode", { label: "VS Code", address: inEditor("vscode") }],
  ["cursor", { label: "Cursor", address: inEditor("cursor") }],
  ["zed", { label: "Zed", address: inEditor("zed") }],
  report.opening.web && ["web", { label: report.opening.web.host, address: (file, line) =>
    `${report.opening.web.folder}/${encoded(file)}${report.opening.web.before_line}${line}` }],
].filter(Boolean));

// A page that is served is probably read on another machine than the notes'.
function openerName() {
  if (OPENERS.has(state.open)) return state.open;
  return location.protocol !== "file:" && OPENERS.has("web") ? "web" : [...OPENERS.keys()][0];
}

function opening(file, line, text) {
  const opener = OPENERS.get(openerName());
  const made = Object.assign(element("a", "opens", text), { href: opener.address(file, line), title: `Open in ${opener.label}` });
  return openerName() === "web" ? Object.assign(made, { target: "_blank", rel: "noreferrer" }) : made;
}
