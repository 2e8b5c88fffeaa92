// The days as a strip: a row for each, from midnight to midnight on the phone's clock.

import { clock, counted, h, link, svg } from "./dom.js";
import {
  dateOf, day, labelled, minuteOf, moment, outcomeOf, pointsOf, shape, signed, spaced, windowOf,
} from "./life-words.js";

const DAY = 24 * 60;
const PIN = 12; // minutes that a pin takes up, about
const at = (minute) => `${(100 * minute) / DAY}%`;

// One path for all the ticks of a lane, since a month has thousands.
const ticks = (name, spans) =>
  svg("svg", { class: `ticks ${name}`, viewBox: `0 0 ${DAY} 1`, preserveAspectRatio: "none" },
    svg("path", { d: spans.map(([from, to = from]) => `M${from} 0H${to}V1H${from}z`).join("") }));
const instants = (name, minutes) => ticks(name, minutes.map((minute) => [minute]));

// The part of each window that lies in a day, in the first lane that is free.
function stacked(needs, date) {
  const lanes = [];
  for (const need of needs) {
    const [begins, ends] = [dateOf(need.opens) === date, dateOf(need.closes) === date];
    const [from, to] = [begins ? minuteOf(need.opens) : 0, ends ? minuteOf(need.closes) : DAY];
    if (dateOf(need.opens) > date || dateOf(need.closes) < date || !to) continue;
    let lane = lanes.find((each) => each.at(-1).to + 30 < from);
    if (!lane) lanes.push((lane = []));
    lane.push({ need, from, to: Math.max(from, to), begins, ends });
  }
  return lanes;
}

function bar({ need, from, to, begins, ends }, choose) {
  const outcome = outcomeOf(need);
  const title = [spaced(need.storyline), need.category ?? need.status, windowOf(need)];
  return choose(need, `.span.is-${outcome}.${begins ? "begins" : ""}.${ends ? "ends" : ""}`,
    { style: { left: at(from), width: at(to - from) }, title: title.filter(Boolean).join(" · ") },
    shape(outcome), h("span", spaced(need.storyline)));
}

// Those that came close together fan out, so that each can be seen and pressed.
function pins(interruptions, choose) {
  const looks = [];
  for (const each of interruptions) {
    const [minute, last] = [minuteOf(each.time), looks.at(-1)];
    const title = `${clock(each.time)} · ${outcomeOf(each)} · ${each.text}`;
    const pin = choose(each, ".pin", { title }, shape(outcomeOf(each)));
    if (last && Math.abs(minute - last.minute) < PIN * last.pins.length) last.pins.push(pin);
    else looks.push({ minute, pins: [pin] });
  }
  return looks.map(({ minute, pins }) => h(".look", { style: { left: at(minute) } }, pins));
}

function shade(name, date, time) {
  const minute = time && (dateOf(time) === date ? minuteOf(time) : dateOf(time) > date ? DAY : 0);
  const style = name === "before-fork" ? { width: at(minute) } : { left: at(minute), right: 0 };
  return time && h(`.shade.${name}`, { style });
}

function row(life, today, choose) {
  const { date, hours, notifications, bursts, wakes, drops } = today;
  const own = life.interruptions.filter((each) => dateOf(each.time) === date);
  const points = own.reduce((sum, each) => sum + pointsOf(each), 0);
  const summary = [
    counted(notifications.length, "notification"), counted(bursts.length, "burst"),
    counted(wakes.length, "wake"), counted(own.length, "interruption")];
  const href = today.seq !== null && link(`episode/${life.info.id}`, { at: today.seq });
  return h(".day",
    h(".date", h(href ? "a" : "span", href ? { href } : {}, day(date)),
      hours !== 24 && h("small", `clocks go ${hours > 24 ? "back" : "forward"}`)),
    h(".hours", { role: "group", ariaLabel: `${day(date)}: ${summary.join(", ")}` },
      shade("before-fork", date, life.forked), shade("to-come", date, life.reached),
      h(".traffic", instants("notifications", notifications), ticks("bursts", bursts)),
      h(".windows", stacked(life.needs, date).map((lane) =>
        h(".spans", lane.map((each) => bar(each, choose))))),
      h(".assistant", instants("wakes", wakes), instants("drops", drops), pins(own, choose))),
    h(".points", !life.reached && signed(points)));
}

function legend({ days, forked, reached }) {
  const sample = (name, words) => h("span.outcome", h(`i.sample.${name}`), words);
  const outcomes = (all) => all.map((each) => labelled(each));
  const group = (name, ...entries) => h("p", h("b", name), entries);
  return h(".legend",
    group("Phone", sample("notifications", "notification"), sample("bursts", "the user is on it"),
      forked && sample("before-fork", "as its parent"), reached && sample("to-come", "not played")),
    group("Needs", outcomes(reached ? ["open"] : ["met", "late", "wrong", "missed"]),
      h("span.outcome", h("i.exhibit", 1), "evidence")),
    group("Assistant", sample("wakes", "wake"),
      days.some((each) => each.drops.length) && sample("drops", "history dropped"),
      outcomes(reached ? ["ungraded"] : ["helpful", "acceptable", "wasted", "harmful"])));
}

// `choose(item, classes, props, ...content)` makes the button that selects a need or interruption.
export function strip(life, choose) {
  const rows = new Map(life.days.map((each) => [each.date, row(life, each, choose)]));
  const hours = [0, 3, 6, 9, 12, 15, 18, 21].map((hour) =>
    h("span", { style: { left: at(60 * hour) } }, `${String(hour).padStart(2, 0)}:00`));
  const node = h("section.card.strip", { ariaLabel: "The days" }, legend(life),
    h(".day.axis", h(""), h("", hours), h(".points", !life.reached && "points")),
    [...rows.values()]);

  function showEvidence(evidence) {
    node.querySelectorAll(".traffic .exhibit").forEach((each) => each.remove());
    const numbered = evidence.map(({ came }, n) => ({ number: n + 1, time: came?.time }));
    const near = ({ time }) => `${dateOf(time)} ${Math.floor(minuteOf(time) / 60)}`;
    for (const together of Map.groupBy(numbered.filter((each) => each.time), near).values()) {
      const [{ time }] = together;
      rows.get(dateOf(time)).querySelector(".traffic").append(
        h("i.exhibit", { style: { left: at(minuteOf(time)) }, title: moment(time) },
          together.map((each) => each.number).join(" ")));
    }
  }
  return { node, showEvidence };
}
