(function showGraph() {
  const HUB_FROM = 11, MOST_EDGES = 4000, MOST_LISTED = 12, GOLDEN_ANGLE = 2.39996;
  const canvas = byId("canvas"), pen = canvas.getContext("2d"), orphans = new Set(report.orphans);
  const notes = report.paths.map((path, index) => ({ path, near: new Set(), isOrphan: orphans.has(index) }));
  const edges = report.links.flatMap((targets, index) => targets.map((target) => [notes[index], notes[target]]));
  for (const [from, to] of edges) from.near.add(to), to.near.add(from);
  const byLinks = [...notes].sort((first, second) => second.near.size - first.near.size);
  const hubs = byLinks.filter((note) => note.near.size >= HUB_FROM);
  const view = { x: 0, y: 0, zoom: 1, chosen: null };

  // Each folder is a disc with its most linked notes in the middle. This takes no iteration, so it is quick at any size.
  const folders = new Map();
  for (const note of byLinks) {
    const name = note.path.split("/").slice(0, -1).slice(0, notes.length > 2000 ? 1 : 2).join("/");
    if (!folders.has(name)) folders.set(name, { name, notes: [] });
    folders.get(name).notes.push(note);
  }
  const discs = [...folders.values()].sort((first, second) => second.notes.length - first.notes.length);
  const radiusOf = (disc) => 10 * Math.sqrt(disc.notes.length) + 14;
  const rowWidth = Math.sqrt(discs.reduce((area, disc) => area + (2 * radiusOf(disc)) ** 2, 0) * 1.9);
  let left = 0, top = 0, rowHeight = 0, width = 1;
  for (const disc of discs) {
    const radius = radiusOf(disc);
    if (left && left + 2 * radius > rowWidth) [left, top, rowHeight] = [0, top + rowHeight, 0];
    rowHeight ||= 2.1 * radius + 8;
    Object.assign(disc, { x: left + radius, y: top + rowHeight / 2, radius });
    disc.notes.forEach((note, rank) => {
      note.x = disc.x + 10 * Math.sqrt(rank + 0.3) * Math.cos(rank * GOLDEN_ANGLE);
      note.y = disc.y + 10 * Math.sqrt(rank + 0.3) * Math.sin(rank * GOLDEN_ANGLE);
    });
    width = Math.max(width, (left += 2 * radius));
  }
  const height = Math.max(1, top + rowHeight);

  const scale = () => view.zoom * Math.min(3, 0.94 * Math.min(canvas.clientWidth / width, canvas.clientHeight / height));
  function placer() {
    const factor = scale(), x = canvas.clientWidth / 2, y = canvas.clientHeight / 2;
    return (point) => [x + (point.x - view.x) * factor, y + (point.y - view.y) * factor];
  }

  function draw() {
    const colourOf = (selector) => getComputedStyle(document.querySelector(selector)).backgroundColor;
    const [plain, hub, orphan] = [".key:not(.hub, .orphan)", ".key.hub", ".key.orphan"].map(colourOf);
    [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
    pen.scale(devicePixelRatio, devicePixelRatio);
    const place = placer(), factor = scale(), chosen = view.chosen;
    const lines = chosen ? [...chosen.near].map((note) => [chosen, note]) : edges.length <= MOST_EDGES ? edges : [];
    [pen.strokeStyle, pen.globalAlpha] = chosen ? [hub, 0.8] : [plain, 0.22];
    pen.beginPath();
    for (const [from, to] of lines) pen.moveTo(...place(from)), pen.lineTo(...place(to));
    pen.stroke();
    for (const note of notes) {
      const [x, y] = place(note), isHub = note.near.size >= HUB_FROM, size = Math.max(note.isOrphan ? 1.8 : 0.8, Math.min(factor, 2) * (isHub ? 5 : 3));
      pen.globalAlpha = !chosen || note === chosen || chosen.near.has(note) ? 1 : 0.3;
      pen.fillStyle = note.isOrphan ? orphan : isHub ? hub : plain;
      pen.beginPath();
      note.isOrphan ? pen.rect(x - size, y - size, 2 * size, 2 * size) : pen.arc(x, y, size, 0, 2 * Math.PI);
      pen.fill();
    }
    Object.assign(pen, { globalAlpha: 1, fillStyle: getComputedStyle(canvas).color, font: "12px system-ui, sans-serif", textAlign: "center" });
    for (const disc of discs.filter((one) => one.radius * factor > 18)) {
      pen.fillText(disc.name || "(root)", ...place({ x: disc.x, y: disc.y + disc.radius - 2 }), 2 * disc.radius * factor);
    }
    if (chosen) pen.fillText(chosen.path, place(chosen)[0], place(chosen)[1] - 12);
  }

  function list(title, members) {
    const buttons = members.slice(0, MOST_LISTED).map((note) => {
      const button = element("button", "", `${note.path} (${note.near.size})`);
      button.addEventListener("click", () => (choose(note), byId("notes").querySelector("button")?.focus()));
      return button;
    });
    return [element("h3", "", `${title}: ${number(members.length)}`), ...buttons];
  }

  function showLists() {
    const wanted = byId("find").value.toLowerCase();
    byId("notes").replaceChildren(
      ...(view.chosen ? list(`Linked with ${view.chosen.path}`, [...view.chosen.near]) : []),
      ...(wanted ? list("Found", notes.filter((note) => note.path.toLowerCase().includes(wanted))) : []),
      ...list("Hubs", hubs), ...list("Orphans", notes.filter((note) => note.isOrphan)));
  }

  function choose(note) {
    Object.assign(view, { chosen: note }, note && view.zoom > 1 ? { x: note.x, y: note.y } : {});
    showLists();
    draw();
  }

  const move = (right, down) => ((view.x += right / scale()), (view.y += down / scale()), draw());
  const zoom = (by) => ((view.zoom = Math.min(80, Math.max(0.5, view.zoom * by))), draw());
  const showAll = () => (Object.assign(view, { x: width / 2, y: height / 2, zoom: 1 }), choose(null));
  const keys = {
    ArrowLeft: () => move(-60, 0), ArrowRight: () => move(60, 0), ArrowUp: () => move(0, -60), ArrowDown: () => move(0, 60),
    "+": () => zoom(1.4), "=": () => zoom(1.4), "-": () => zoom(1 / 1.4), 0: showAll, Escape: showAll,
  };
  let dragged = 0;
  canvas.addEventListener("keydown", (event) => keys[event.key] && !event.ctrlKey && !event.metaKey && (event.preventDefault(), keys[event.key]()));
  canvas.addEventListener("wheel", (event) => document.activeElement === canvas && (event.preventDefault(), zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2)));
  canvas.addEventListener("pointerdown", () => (dragged = 0));
  canvas.addEventListener("pointermove", (event) => event.buttons && (dragged++, move(-event.movementX, -event.movementY)));
  canvas.addEventListener("click", (event) => {
    const place = placer(), distance = (note) => Math.hypot(place(note)[0] - event.offsetX, place(note)[1] - event.offsetY);
    if (dragged < 3) choose(notes.filter((note) => distance(note) < 12).sort((a, b) => distance(a) - distance(b))[0] ?? null);
  });
  byId("find").addEventListener("input", showLists);
  addEventListener("resize", draw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  showAll();
})();
