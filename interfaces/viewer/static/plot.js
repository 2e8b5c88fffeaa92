// Runs as points with their intervals, in SVG. Each point is a link, and the labels keep apart.

import { h, refill, svg } from "./dom.js";

const HEIGHT = 330;
const MARGIN = { left: 58, right: 16, top: 14, bottom: 44 };
const LABEL = { height: 15, perLetter: 6.3, longest: 34 };
const COLOURS = ["accent", "good", "amber", "blue", "bad", "faint"];
const DASHES = ["none", "6 4", "2 3"];

// An axis is a title, ticks as pairs of a value and its text, and the two ends.
export function scoreAxis(scores) {
  const [{ title, unit }] = scores;
  const values = scores.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = (most - least || 1) / 5, power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].find((each) => each * power >= rough * 0.999) * power;
  const first = Math.floor(least / step), last = Math.max(first + 1, Math.ceil(most / step - 1e-9));
  const plain = (value) => Number(value.toPrecision(6));
  const text = (value) => (unit === "%" ? `${plain(100 * value)}%` : `${unit}${plain(value)}`);
  const ticks = Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step);
  const spare = (last - first) * step * 0.04;
  const ends = [first * step - spare, last * step + spare];
  return { title, ticks: ticks.map((value) => [value, text(value)]), ends };
}

export const stepAxis = (title, texts) =>
  ({ title, ticks: [...texts.entries()], ends: [-0.5, texts.length - 0.5] });

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

// The nearest free box for a label, if there is one.
function freeBox({ x, y }, text, taken, width) {
  const size = { width: text.length * LABEL.perLetter, height: LABEL.height };
  const fits = (box) => box.x > MARGIN.left && box.x + box.width < width && box.y >= 0 &&
    box.y + box.height < HEIGHT - MARGIN.bottom && !taken.some((each) => overlap(box, each));
  for (let rows = 0; rows < 9; rows++) {
    const gap = 9 + 3 * rows, rise = 2 + rows * LABEL.height;
    const boxes = [x + gap, x - gap - size.width, x - size.width / 2].flatMap((left) =>
      [y - rise - size.height, y + rise].map((top) => ({ ...size, x: left, y: top })));
    const box = boxes.find(fits);
    if (box) return { ...box, isFar: rows > 0 };
  }
  return null;
}

function label(spot, name, taken, width) {
  const isKeyed = name.includes("*");
  const text = name.length <= LABEL.longest ? name
    : `${name.slice(0, LABEL.longest - 2)}…${isKeyed ? "*" : ""}`;
  const box = freeBox(spot, text, taken, width);
  if (!box) {
    const anchor = spot.x > width / 2 ? "end" : "start";
    return svg("text", { class: "crowded", x: spot.x, y: spot.y - 9, "text-anchor": anchor }, text);
  }
  taken.push(box);
  const x2 = Math.max(box.x, Math.min(spot.x, box.x + box.width)), y2 = box.y + box.height / 2;
  return [
    box.isFar && svg("line", { class: "leader", x1: spot.x, y1: spot.y, x2, y2 }),
    svg("text", { x: box.x, y: box.y + 11.5 }, text)];
}

function frame(across, up, toX, toY, width) {
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const letters = Math.floor((right - MARGIN.left) / across.ticks.length / LABEL.perLetter);
  const fitted = (text) => (text.length > letters + 1 ? `${text.slice(0, letters)}…` : text);
  const middle = (MARGIN.top + bottom) / 2;
  return svg("g", { class: "frame", "aria-hidden": true },
    up.ticks.map(([value, text]) => [
      svg("line", { x1: MARGIN.left, x2: right, y1: toY(value), y2: toY(value) }),
      svg("text", { x: MARGIN.left - 6, y: toY(value) + 4, "text-anchor": "end" }, text)]),
    svg("g", { "text-anchor": "middle" },
      across.ticks.map(([value, text]) => [
        svg("line", { x1: toX(value), x2: toX(value), y1: MARGIN.top, y2: bottom }),
        svg("text", { x: toX(value), y: bottom + 16 }, fitted(text))]),
      svg("text", { x: (MARGIN.left + right) / 2, y: HEIGHT - 6 }, across.title),
      svg("text", { transform: `translate(11 ${middle}) rotate(-90)` }, up.title)));
}

function drawn({ across, up, series, isJoined }, width) {
  const scale = ({ ends: [low, high] }, from, to) => (value) =>
    from + ((value - low) / (high - low)) * (to - from);
  const toX = scale(across, MARGIN.left, width - MARGIN.right);
  const toY = scale(up, HEIGHT - MARGIN.bottom, MARGIN.top);
  const spot = ({ x, y }) => ({ x: toX(x.value), y: toY(y.value) });
  const taken = series.flat().map(spot)
    .map(({ x, y }) => ({ x: x - 6, y: y - 6, width: 12, height: 12 }));
  function intervals(point) {
    const { x, y } = spot(point);
    return svg("path", { class: "interval", d: [
      point.x.interval && `M${toX(point.x.low)} ${y}H${toX(point.x.high)}`,
      point.y.interval && `M${x} ${toY(point.y.low)}V${toY(point.y.high)}`,
    ].filter(Boolean).join("") });
  }
  function line(points, n) {
    const corners = points.map(spot).map(({ x, y }) => `${x},${y}`).join(" ");
    const dashes = DASHES[Math.floor(n / COLOURS.length) % DASHES.length];
    return isJoined && svg("polyline", { points: corners, "stroke-dasharray": dashes });
  }
  function mark(point) {
    const at = spot(point);
    return svg("a", { href: point.href, "aria-label": point.about },
      svg("title", {}, point.about),
      svg("circle", { cx: at.x, cy: at.y, r: 5, class: point.isHollow ? "hollow" : "" }),
      point.label && label(at, point.label, taken, width));
  }
  const layer = (draw) => series.map((points, n) => {
    const group = svg("g", {}, draw(points, n));
    group.style.color = `var(--${COLOURS[n % COLOURS.length]})`;
    return group;
  });
  const about = `${up.title} against ${across.title}`;
  return svg("svg", { width, height: HEIGHT, role: "group", "aria-label": about },
    frame(across, up, toX, toY, width),
    layer((points, n) => [points.map(intervals), line(points, n)]),
    layer((points) => points.map(mark)));
}

// `series` are lists of points that share a colour. A point has the scores `x` and `y`, an `href`,
// its story in `about` and maybe a `label`. It is drawn at its real width, so text keeps its size.
export function plot(content) {
  let width = Math.min(640, innerWidth - 60);
  const node = h(".plot", drawn(content, width));
  new ResizeObserver(() => {
    if (!node.clientWidth || node.clientWidth === width) return;
    refill(node, drawn(content, (width = node.clientWidth)));
  }).observe(node);
  return node;
}
