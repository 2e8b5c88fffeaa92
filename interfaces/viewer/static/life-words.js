// How a life's page words and draws its outcomes. Each has a shape of its own, besides its colour.

import { clock, h, svg } from "./dom.js";

const RING = "M2 6a4 4 0 1 0 8 0a4 4 0 1 0-8 0";
const SHAPES = {
  met: "M2 6.5l3 3 5-7", missed: "M2.5 2.5l7 7m0-7l-7 7", wrong: "M2 4h8M2 8h8M8 1.5l-4 9",
  late: "M1 6a5 5 0 1 0 10 0a5 5 0 1 0-10 0M6 3.5V6h2.2", open: "M2 6h.1M6 6h.1M10 6h.1",
  helpful: RING, acceptable: RING, wasted: "M1.8 2.5h8.4L6 10z",
  harmful: "M6 .8L11.2 6 6 11.2.8 6z", ungraded: "M2.5 2.5h7v7h-7z",
};

export const shape = (outcome) =>
  svg("svg", { class: `shape is-${outcome}`, viewBox: "0 0 12 12", "aria-hidden": true },
    svg("path", { d: SHAPES[outcome] }));

export const outcomeOf = (each) =>
  "opens" in each ? each.status ?? "open" : each.worth ?? "ungraded";

export const labelled = (outcome, words = outcome === "open" ? "ungraded" : outcome) =>
  h(`span.outcome.is-${outcome}`, shape(outcome), words);

export const spaced = (name) => name.replace(/__|[-_]/g, " ");
export const capital = (words) => words.replace(/^./, (first) => first.toUpperCase());
export const titled = (name) => capital(spaced(name));
export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));
export const pointsOf = (interruption) => interruption.points + interruption.earns;

// Times are read as they are written, in the phone's zone and never in the browser's.
const DAY = new Intl.DateTimeFormat("en-US", {
  weekday: "short", day: "numeric", month: "short", timeZone: "UTC",
});
const days = {};
export const dateOf = (time) => time.slice(0, 10);
export const minuteOf = (time) => 60 * time.slice(11, 13) + Number(time.slice(14, 16));
export const day = (time) =>
  (days[dateOf(time)] ??= DAY.format(new Date(dateOf(time))).replace(/, (\w+) (\d+)/, " $2 $1"));
export const moment = (time) => `${day(time)}, ${clock(time)}`;

export const windowOf = ({ opens, closes }) =>
  `${moment(opens)} to ${dateOf(opens) === dateOf(closes) ? clock(closes) : moment(closes)}`;
