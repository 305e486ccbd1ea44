// The picture: all notes, or one with its neighbours. force-graph draws, pans and zooms; this places and labels the notes.
const MOST_LINKS = 4000, MOST_SIMULATED = 300, MOST_LABELS = 60, MOST_IN_A_RING = 30, GOLDEN_ANGLE = 2.39996, REACH = 22;
const frame = byId("canvas");
let graph = null, scene = { nodes: [], links: [], discs: [] }, palette = {};

function spiral(rank) {
  const radius = 10 * Math.sqrt(rank + 0.3);
  return { x: radius * Math.cos(rank * GOLDEN_ANGLE), y: radius * Math.sin(rank * GOLDEN_ANGLE) };
}

// Each folder is a disc with its most linked notes in the middle. This takes no iteration, so it is quick at any size.
function placeByFolder(nodes) {
  const groups = Map.groupBy(nodes, (node) => node.note.path.split("/").slice(0, -1).slice(0, nodes.length > 2000 ? 1 : 2).join("/"));
  const discs = [...groups].map(([name, members]) => ({ name: name ? `${name}/` : "", members, radius: 10 * Math.sqrt(members.length) + 25 }));
  discs.sort((one, other) => other.radius - one.radius);
  const rowWidth = Math.sqrt(discs.reduce((area, disc) => area + (2 * disc.radius) ** 2, 0) * 1.2 * frame.clientWidth / frame.clientHeight);
  let left = 0, top = 0, rowHeight = 0;
  for (const disc of discs) {
    if (left && left + 2 * disc.radius > rowWidth) [left, top, rowHeight] = [0, top + rowHeight, 0];
    rowHeight ||= 2.1 * disc.radius + 8;
    Object.assign(disc, { x: left + disc.radius, y: top + rowHeight / 2 });
    disc.members.forEach((node, rank) => Object.assign(node, { x: disc.x + spiral(rank).x, y: disc.y + spiral(rank).y }));
    left += 2 * disc.radius;
  }
  return discs.filter((disc) => disc.name);
}

function wholeScene() {
  const toneOf = (note) => (orphans.has(note) ? "error" : hubs.has(note) ? "accent" : "faint");
  const nodes = new Map(byDegree(notes).map((note) => [note, { note, tone: toneOf(note), size: hubs.has(note) ? 2.5 : 1 }]));
  const hasLinks = notes.reduce((sum, note) => sum + note.to.length, 0) <= MOST_LINKS, isSimulated = notes.length <= MOST_SIMULATED;
  const links = hasLinks ? notes.flatMap((note) => note.to.map((to) => ({ source: nodes.get(note), target: nodes.get(to), tone: "line" }))) : [];
  return {
    nodes: [...nodes.values()], links, isSimulated, discs: isSimulated ? [] : placeByFolder([...nodes.values()]),
    keys: { accent: "hub, linked with over 10 notes", ...(areOrphansKnown && { error: "orphan" }), faint: "other note" },
    remark: hasLinks ? "" : "Choose a note to see its links.",
  };
}

// Those that link here lie to the left, those that it links to to the right, and those that do both between them.
function sceneAround(note) {
  const to = new Set(note.to), from = new Set(note.from), centre = { note, tone: "ink", size: 3, x: 0, y: 0 };
  const sideOf = (other) => to.has(other) - from.has(other), near = [...new Set([...to, ...from])];
  const ring = (rank) => ({ x: 100 * Math.cos(2 * Math.PI * (rank + 0.2) / near.length), y: 100 * Math.sin(2 * Math.PI * (rank + 0.2) / near.length) });
  const spots = near.map((_, rank) => (near.length > MOST_IN_A_RING ? spiral(rank + 8 + Math.floor(near.length / 20)) : ring(rank)));
  spots.sort((one, other) => one.x - other.x);
  const nodes = near.sort((one, other) => sideOf(one) - sideOf(other)).map((other, rank) =>
    ({ note: other, tone: ["warning", "good", "accent"][sideOf(other) + 1], size: 1, ...spots[rank] }));
  const tone = (node) => (near.length > MOST_IN_A_RING ? "line" : node.tone);
  const links = nodes.flatMap((node) => [
    to.has(node.note) && { source: centre, target: node, tone: tone(node), head: node.tone },
    from.has(node.note) && { source: node, target: centre, tone: tone(node), head: node.tone },
  ]).filter(Boolean);
  return {
    nodes: [centre, ...nodes.sort((one, other) => other.note.degree - one.note.degree)], links: links.length > MOST_LINKS ? [] : links, discs: [], centre,
    keys: { warning: "links here", good: "both ways", accent: "is linked from here" }, remark: near.length ? "" : "No link leads to it or from it.",
  };
}

const radiusAt = (zoom) => Math.min(5, Math.max(0.8, 3.2 * zoom));

// The most linked notes are labelled first, and a label that would cover another goes above its note, or is left out.
function drawLabels(pen, zoom) {
  const taken = [], [width, height] = [graph.width(), graph.height()], origin = graph.graph2ScreenCoords(0, 0);
  function label(text, point, below, weight) {
    const [x, y] = [origin.x + point.x * zoom, origin.y + point.y * zoom + below];
    if (x < 0 || x > width || y < 8 || y > height - 8 || taken.some((box) => Math.abs(box.y - y) < 17 && Math.abs(box.x - x) < box.half)) return false;
    pen.font = `${weight} 12px system-ui, sans-serif`;
    const most = width < 500 ? 18 : 32;
    const short = text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text, half = pen.measureText(short).width / 2 + 4;
    const middle = Math.min(width - half, Math.max(half, x));
    if (taken.some((box) => Math.abs(box.y - y) < 17 && Math.abs(box.x - middle) < box.half + half)) return false;
    taken.push({ x: middle, y, half });
    pen.strokeText(short, middle, y);
    pen.fillText(short, middle, y);
    return true;
  }
  pen.save();
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: 4, strokeStyle: palette.card, fillStyle: palette.ink });
  for (const disc of scene.discs) label(disc.name, { x: disc.x, y: disc.y + disc.radius - 25 }, 11, 700);
  // From afar the notes lie so close that a label would not tell which is meant.
  const most = zoom < 0.9 ? taken.length + Boolean(scene.centre) : MOST_LABELS;
  for (const node of scene.nodes) {
    if (taken.length >= most && !scene.isSimulated) break;
    const away = radiusAt(zoom) * Math.sqrt(node.size) + 9;
    [away, -away].some((below) => label(node.note.label, node, below, node === scene.centre ? 700 : 400));
  }
  pen.restore();
}

function nodeNear(event) {
  const box = frame.getBoundingClientRect(), point = graph.screen2GraphCoords(event.clientX - box.left, event.clientY - box.top);
  let nearest = null, least = REACH / graph.zoom();
  for (const node of scene.nodes) {
    const distance = Math.hypot(node.x - point.x, node.y - point.y);
    if (distance < least) [nearest, least] = [node, distance];
  }
  return nearest;
}

function resetView() {
  if (!scene.nodes.length) return;
  const [xs, ys] = ["x", "y"].map((axis) => scene.nodes.flatMap((node) => (scene.centre ? [node[axis], -node[axis]] : node[axis])).sort((a, b) => a - b));
  const fitting = Math.min((graph.width() - 70) / (xs.at(-1) - xs[0]), (graph.height() - 110) / (ys.at(-1) - ys[0]), 5);
  graph.minZoom(fitting / 2).zoom(fitting).centerAt((xs[0] + xs.at(-1)) / 2, (ys[0] + ys.at(-1)) / 2 - 12 / fitting);
}

function zoomBy(factor) {
  graph.zoom(graph.zoom() * factor);
  if (scene.centre) graph.centerAt(0, 0);
}

function moveBy(right, down) {
  const { x, y } = graph.centerAt();
  graph.centerAt(x + right / graph.zoom(), y + down / graph.zoom());
}

function paintGraph() {
  if (!graph) return;
  for (const name of ["card", "ink", "faint", "line", "accent", "error", "warning", "good"]) {
    frame.style.color = `var(--${name})`;
    palette[name] = getComputedStyle(frame).color;
  }
  graph.nodeColor((node) => palette[node.tone]).linkColor((one) => palette[one.tone]).linkDirectionalArrowColor((one) => palette[one.head ?? "faint"]);
}

function startGraph() {
  graph = new ForceGraph(frame).width(frame.clientWidth).height(frame.clientHeight).maxZoom(30).cooldownTicks(0).nodeVal("size")
    .enablePointerInteraction(false).enableNodeDrag(false).linkDirectionalArrowRelPos(0.75)
    .enableZoomInteraction((event) => event.ctrlKey || event.metaKey)
    .enablePanInteraction((event) => !event.touches || event.touches.length > 1)
    .onZoom(({ k }) => graph?.nodeRelSize(radiusAt(k) / k).linkDirectionalArrowLength(scene.links.length > 300 ? 0 : 8 / k))
    .onEngineStop(() => frame.ariaBusy === "true" && (resetView(), (frame.ariaBusy = "false")))
    .onRenderFramePost(drawLabels);
  // Without a limit, notes with no link drift so far that the rest is a speck.
  graph.d3Force("charge").strength(-60).distanceMax(120);
  paintGraph();
  const keys = {
    ArrowLeft: () => moveBy(-60, 0), ArrowRight: () => moveBy(60, 0), ArrowUp: () => moveBy(0, -60), ArrowDown: () => moveBy(0, 60),
    "+": () => zoomBy(1.6), "=": () => zoomBy(1.6), "-": () => zoomBy(1 / 1.6), 0: resetView, Escape: () => state.note && go({ note: "" }),
  };
  frame.addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  frame.addEventListener("click", (event) => nodeNear(event) && go({ note: nodeNear(event).note.path, find: "" }));
  frame.addEventListener("mousemove", (event) => {
    frame.title = nodeNear(event)?.note.path ?? "";
    frame.style.cursor = frame.title && "pointer";
  });
  for (const [id, key] of [["closer", "+"], ["farther", "-"], ["reset", "0"]]) byId(id).addEventListener("click", keys[key]);
  new ResizeObserver(() => {
    if (!frame.clientWidth || (frame.clientWidth === graph.width() && frame.clientHeight === graph.height())) return;
    const isWider = frame.clientWidth !== graph.width();
    graph.width(frame.clientWidth).height(frame.clientHeight);
    if (isWider) resetView();
  }).observe(frame);
}

function showGraph() {
  if (!graph) startGraph();
  graph.resumeAnimation();
  if (scene.shows === state.note) return;
  scene = { ...(noteAt.has(state.note) ? sceneAround(noteAt.get(state.note)) : wholeScene()), shows: state.note };
  frame.ariaBusy = "true";
  graph.warmupTicks(scene.isSimulated ? 150 : 0).graphData({ nodes: scene.nodes, links: scene.links });
  fill(byId("legend"), ...Object.entries(scene.keys).map(([tone, text]) =>
    Object.assign(element("span", "key", text), { style: `--tone: var(--${tone})` })).flatMap((key) => [key, " "]), scene.remark);
}
