// The timeline of a report. Text from a bundle only ever reaches the page through textContent.
"use strict";

/**
 * @typedef {{start: number, end: number, lane: number, kind: string, count: number, findings: string[],
 *   summary: string, text: string, file: number, line: number, trouble: boolean}} Burst
 */

/** @type {{lanes: string[], files: string[], events: Burst[], undated: boolean}} */
const data = JSON.parse(byId("data").textContent);

const MAX_LISTED = 300;
const MIN_SPAN_MS = 50;
const MIN_DRAG_PX = 4;
const DAY_MS = 86400e3;
const TICKS_MS = [10, 100, 1e3, 5e3, 15e3, 60e3, 300e3, 900e3, 3600e3, 3 * 3600e3, 6 * 3600e3, DAY_MS,
  7 * DAY_MS, 30 * DAY_MS, 365 * DAY_MS, 3650 * DAY_MS];

const lanes = byId("lanes");
const filters = { finding: byId("finding"), node: byId("node"), kind: byId("kind"), text: byId("text") };
const rootCauses = new Set(Array.from(document.querySelectorAll("details.root-cause"), (element) => element.id));

/** @type {{from: number, to: number, chosen: Burst | null}} */
const view = { ...extent(data.events), chosen: null };
/** @type {WeakMap<Element, Burst>} */
const drawn = new WeakMap();

/** @param {string} id */
function byId(id) {
  return document.getElementById(id);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} [text]
 */
function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** The times that the events cover, with a margin. @param {Burst[]} events */
function extent(events) {
  const from = Math.min(...events.map((event) => event.start));
  const to = Math.max(...events.map((event) => event.end));
  const margin = Math.max((to - from) / 30, 500);
  return { from: from - margin, to: to + margin };
}

/** @param {number} time */
function iso(time) {
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? "" : date.toISOString().replace("T", " ");
}

/** @param {number} time */
function stamp(time) {
  return iso(time).slice(data.undated ? 11 : 0, 23);
}

/** @param {number} time */
function percent(time) {
  return ((Math.min(Math.max(time, view.from), view.to) - view.from) / (view.to - view.from)) * 100;
}

/** The events that pass the filters, in or out of view. */
function filtered() {
  const text = filters.text.value.toLowerCase();
  return data.events.filter((event) =>
    (filters.node.value === "" || event.lane === Number(filters.node.value))
    && (filters.kind.value === "" || event.kind === filters.kind.value)
    && event.text.toLowerCase().includes(text));
}

/** @param {Burst} event */
function isHighlighted(event) {
  return filters.finding.value === "" || event.findings.includes(filters.finding.value);
}

/** @param {Burst} event */
function classes(event) {
  const isCause = event.findings.some((id) => rootCauses.has(id));
  const role = isCause ? "cause" : event.findings.length ? "effect" : event.trouble ? "trouble" : "";
  return `${role} ${event === view.chosen ? "chosen" : ""}`;
}

function drawAxis() {
  const axis = element("div", "axis");
  const step = TICKS_MS.find((length) => (view.to - view.from) / length <= 9) ?? view.to - view.from;
  const withDate = !data.undated && view.to - view.from > DAY_MS;
  for (let time = Math.ceil(view.from / step) * step; time < view.to; time += step) {
    const end = step < 1e3 ? 23 : step < 60e3 ? 19 : step < DAY_MS ? 16 : 10;
    const tick = element("span", "", iso(time).slice(step >= DAY_MS ? 0 : withDate ? 5 : 11, end));
    tick.style.left = `${percent(time)}%`;
    axis.append(tick);
  }
  return [element("small", "", data.undated ? "as written" : `${iso(view.from).slice(0, 10)} UTC`), axis];
}

/** @param {Burst[]} events */
function drawLanes(events) {
  const rows = data.lanes.map(() => element("div", "lane"));
  for (const event of events) {
    const shape = `${event.kind === "silence" ? "silence" : ""} ${isHighlighted(event) ? "" : "faded"}`;
    const mark = element("div", `event ${classes(event)} ${shape}`);
    mark.style.left = `${percent(event.start)}%`;
    mark.style.width = `${percent(event.end) - percent(event.start)}%`;
    mark.title = `${stamp(event.start)} ${event.summary}`;
    drawn.set(mark, event);
    rows[event.lane].append(mark);
  }
  const isShown = (/** @type {number} */ lane) => filters.node.value === "" || lane === Number(filters.node.value);
  const named = rows.flatMap((row, lane) => isShown(lane) ? [element("div", "lane-name", data.lanes[lane]), row] : []);
  lanes.replaceChildren(...named, ...drawAxis());
}

/** @param {Burst[]} events */
function drawList(events) {
  const start = Math.max(0, events.indexOf(view.chosen) - MAX_LISTED / 2);
  const items = events.slice(start, start + MAX_LISTED).map((event) => {
    const count = event.count > 1 ? ` (${event.count}×)` : "";
    const text = `${stamp(event.start)}  ${data.lanes[event.lane]}  ${event.kind}${count}  ${event.summary}`;
    const item = element("li", classes(event), text);
    drawn.set(item, event);
    return item;
  });
  const list = byId("events");
  const scrolled = list.scrollTop;
  list.replaceChildren(...items);
  const top = list.querySelector(".chosen")?.offsetTop ?? scrolled;
  list.scrollTop = top < scrolled || top > scrolled + list.clientHeight - 20 ? top - 100 : scrolled;
}

function draw() {
  const events = filtered().filter((event) => event.end >= view.from && event.start <= view.to);
  const listed = events.filter(isHighlighted);
  drawLanes(events);
  drawList(listed);
  const limit = listed.length > MAX_LISTED ? ` ${MAX_LISTED} are listed; zoom or filter for the rest.` : "";
  byId("shown").textContent = `${listed.length} of ${data.events.length} in view.${limit}`;
  for (const box of document.querySelectorAll(".box")) {
    box.classList.toggle("chosen", box.dataset.finding === filters.finding.value);
  }
}

/** @param {Burst} event */
function choose(event) {
  view.chosen = event;
  const [caption, line] = byId("selected").children;
  caption.textContent = `${data.files[event.file]}:${event.line}`;
  line.textContent = event.text;
  if (event.end < view.from || event.start > view.to) {
    const half = (view.to - view.from) / 2;
    Object.assign(view, { from: event.start - half, to: event.start + half });
  }
  draw();
}

/** @param {{from: number, to: number}} range */
function zoom({ from, to }) {
  Object.assign(view, { from, to: Math.max(to, from + MIN_SPAN_MS) });
  draw();
}

/** @param {number} factor */
function scale(factor) {
  const middle = view.chosen?.start ?? (view.from + view.to) / 2;
  const whole = extent(data.events);
  const half = Math.min((view.to - view.from) * factor, 2 * (whole.to - whole.from)) / 2;
  zoom({ from: middle - half, to: middle + half });
}

/** @param {number} direction */
function step(direction) {
  const events = filtered().filter(isHighlighted);
  const next = events[Math.min(Math.max(events.indexOf(view.chosen) + direction, 0), events.length - 1)];
  if (next) choose(next);
}

/** A press that moves zooms to what it covered, and one that does not chooses an event. @param {PointerEvent} press */
function startDrag(press) {
  const rows = Array.from(lanes.querySelectorAll(".lane"));
  const bounds = rows[0].getBoundingClientRect();
  const brushes = rows.map((row) => row.appendChild(element("div", "brush")));
  const covered = (/** @type {PointerEvent} */ moved) => [press.clientX, moved.clientX]
    .map((x) => Math.min(Math.max(x - bounds.left, 0), bounds.width)).sort((a, b) => a - b);
  const dragging = new AbortController();
  window.addEventListener("pointermove", (moved) => {
    const [left, right] = covered(moved);
    brushes.forEach((brush) => Object.assign(brush.style, { left: `${left}px`, width: `${right - left}px` }));
  }, dragging);
  window.addEventListener("pointercancel", () => { dragging.abort(); draw(); }, dragging);
  window.addEventListener("pointerup", (released) => {
    dragging.abort();
    const [left, right] = covered(released);
    const time = (/** @type {number} */ x) => view.from + (x / bounds.width) * (view.to - view.from);
    if (right - left >= MIN_DRAG_PX) zoom({ from: time(left), to: time(right) });
    else if (drawn.has(press.target)) choose(drawn.get(press.target));
    else draw();
    lanes.focus({ preventScroll: true });
  }, dragging);
}

const KEYS = {
  "ArrowLeft": () => step(-1),
  "ArrowRight": () => step(1),
  "+": () => scale(0.5),
  "=": () => scale(0.5),
  "-": () => scale(2),
  "0": () => zoom(extent(data.events)),
};

filters.node.append(...data.lanes.map((name, lane) => new Option(name, String(lane))));
filters.kind.append(...Array.from(new Set(data.events.map((event) => event.kind))).sort().map((kind) => new Option(kind)));
Object.values(filters).forEach((filter) => filter.addEventListener("input", draw));
byId("reset").addEventListener("click", KEYS["0"]);
byId("events").addEventListener("click", (click) => drawn.has(click.target) && choose(drawn.get(click.target)));
lanes.addEventListener("pointerdown", startDrag);
lanes.addEventListener("keydown", (press) => {
  if (press.key in KEYS && !press.ctrlKey && !press.metaKey && !press.altKey) {
    press.preventDefault();
    KEYS[press.key]();
  }
});
for (const selector of document.querySelectorAll("[data-finding]")) {
  selector.addEventListener("click", (click) => {
    const id = selector.dataset.finding;
    filters.finding.value = id;
    draw();
    // A box of the picture leads to its events if it has any, and otherwise to its evidence.
    if (!selector.matches(".box") || !byId(id)) return;
    byId(id).open = true;
    if (data.events.some(isHighlighted)) {
      click.preventDefault();
      lanes.scrollIntoView({ block: "center" });
      lanes.focus({ preventScroll: true });
    }
  });
}
byId("timeline").hidden = false;
draw();
