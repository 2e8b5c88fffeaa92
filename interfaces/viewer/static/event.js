// One event in full, and the changes and checks that several pages show.

import { clock, h, table } from "./dom.js";
import { asJson, exchange } from "./exchange.js";
import { parts } from "./parts.js";

const KINDS = {
  start: "the episode begins", turn: "time passes", goal: "the user's goal",
  happening: "something happens", display: "the screen changes", preview: "a banner",
  notification: "a notification", verdict: "the verdict", task: "the executor's task",
  survey: "the survey", wake: "the observer wakes", pickup: "the user picks up the phone",
  withdrawn: "a proposal is withdrawn",
};
const VERBS = {
  move: "moves", action: "taps", result: "gets a result", refusal: "is refused",
  edit: "changes a record", proposal: "proposes", question: "asks", response: "answers",
  finish: "finishes", rating: "rates", satisfaction: "rates", notes: "writes notes",
  timer: "sets a timer", queued: "queues for the user", staged: "changes its draft",
  drafted: "puts a draft in the tray",
};
const MOST_JUMPS = 8;

export const caption = ({ actor, kind }) => KINDS[kind] ?? `the ${actor} ${VERBS[kind] ?? kind}`;

export const jump = (seq, seek) =>
  h("button.seq", { onclick: () => seek(seq), ariaLabel: `Go to event ${seq}` }, `#${seq}`);

export const change = ({ kind, title, how, fields }) => h(".change",
  h("h3", `${kind} ${title && `“${title}”`} ${how}`),
  table([], fields.map(([name, was, now]) =>
    [name, [was && h("del", was), now && h("ins", now)]])));

export const checks = (verdict, seek) => verdict.checks.map((check) =>
  h(`.check.${check.ok ? "passed" : "failed"}`,
    h("i", { role: "img", ariaLabel: check.ok ? "passed" : "failed" }, check.ok ? "✓" : "×"),
    h("",
      h("b", check.name), " ",
      seek && check.events?.slice(0, MOST_JUMPS).map((seq) => jump(seq, seek)),
      !check.ok && h("p", h("span.faint", "Wanted: "), check.expected),
      h("p", !check.ok && h("span.faint", "Found: "), check.actual))));

// The events that follow from the same move or world event as this one.
function kin(events, event) {
  const [{ seq: first }] = events;
  const root = (each) => {
    const isOwn = ["move", "happening", "proposal"].includes(each.kind) || each.cause === null;
    return isOwn || each.cause < first ? each : root(events[each.cause - first]);
  };
  const origin = root(event);
  return [origin, events.filter((each) => each.seq >= origin.seq && root(each) === origin)];
}

function ruling({ worth, points = 0, why }) {
  const cost = points ? `, ${points} points` : "";
  const pill = h(`span.pill.${points < 0 ? "failed" : "passed"}`, worth + cost);
  return h("p", pill, worth === "helpful" && !points ? "it meets a need" : why);
}

export function detail({ info, models, events, verdict }, event, seek) {
  const [origin, related] = kin(events, event);
  const told = event.changes ? [event] : related.filter((each) => each.kind !== "drafted");
  const results = event.kind === "move" ? related : [event];
  const move = origin.kind === "move" ? origin
    : events.findLast((each) => each.kind === "move" && each.seq <= (origin.cause ?? -1));
  const isDrawn = ["edit", "staged", "result"].includes(event.kind);
  return [
    h("h2", `Event ${event.seq} · ${clock(event.time)} · ${caption(event)}`),
    !isDrawn && !(event.kind === "drafted" && event.changes) && h("p.words", event.words),
    event.data.note && h("p.words", `It says: ${event.data.note}`),
    verdict?.review.rulings?.filter(({ seq }) => seq === event.seq).map(ruling),
    results.map((each) => [
      each.kind === "refusal" && each !== event && h("p.warning", each.words),
      each.parts && (each === event || each.data.effect === "read") &&
        h(".outline", { tabIndex: 0 }, each.parts.length ? parts(each.parts) : each.words),
    ]),
    told.flatMap((each) => each.changes ?? []).map(change),
    h("p.faint", `Seen by ${event.seen_by.join(", ") || "no role"}. `,
      event.cause !== null && ["Caused by ", jump(event.cause, seek)]),
    models.includes(move?.actor) && exchange(info, move),
    asJson("JSON", event.logged ?? event.data),
  ];
}
