// An episode, event by event. A life is shown a day at a time.

import { get, live } from "./api.js";
import { answerKey, card, clock, fill, h, keep, link, status, table } from "./dom.js";
import { caption, checks, detail, jump } from "./event.js";
import { blameDialog, forkDialog } from "./experiments.js";
import { day as dayInWords } from "./life-words.js";
import { phone } from "./phone.js";
import { shareButton } from "./share.js";
import { beats, timeline } from "./timeline.js";

const isSaidByWhatFollows = ({ kind, data }) =>
  kind === "move" && !data.gave_up && !data.calls.some((call) => call.tool.includes("__"));
const isPause = (event) => ["turn", "wake"].includes(event?.kind) && !event.data.timers;

function assistantView(events, unit, seek) {
  const here = events.at(-1);
  const seen = events.filter((event) => event.seen_by.some((role) => role !== "user"));
  const told = seen.filter((event) => !isSaidByWhatFollows(event) || event === here);
  const pause = ({ kind, turn, time }) =>
    h(".divider", `${kind === "turn" ? `${unit} ${turn}` : "it wakes"} · ${clock(time)}`);
  return told.map((event, n) => isPause(event)
    ? !isPause(told[n + 1]) && pause(event)
    : h(`.said.${event.actor}.is-${event.kind}.${event === here ? "here" : ""}`,
      { onclick: () => seek(event.seq) }, h("small", caption(event)), h("span", event.words)));
}

function forks({ family, info }) {
  const to = (path, ...text) => h("a", { href: link(path) }, text);
  const row = ({ episode: { id, parent }, episode, lines, how }) => [
    h("span.id", lines, id === info.id ? id.slice(0, 6) : to(`episode/${id}`, id.slice(0, 6))),
    status(episode),
    parent ? how : "the original",
    id === info.id ? "here" : to(`diff/${info.id}/${id}`, "Compare"),
  ];
  const members = family.map((each) => each.episode);
  return family.length > 1 && card("Forks", table([], family.map(row)), answerKey(...members));
}

const marksIn = (notes) => notes.filter(([, topic]) => topic === "no counterpart");

function title({ info, story, notes }, { shared }) {
  const marks = marksIn(notes).length;
  const agents = Object.entries(info.agents).map((each) => each.join(" ")).join(" · ");
  const origin = info.run ? `run ${info.run}` : `fork of ${info.parent} at ${info.cut}`;
  const href = link(info.run ? `run/${info.run}` : `episode/${info.parent}`, { at: info.cut });
  return [
    h("h1", info.scenario, " ", status(info), info.category && h("span.pill", info.category),
      info.pare_verdict && h(`span.pill.${info.pare_verdict}`, `PARE: ${info.pare_verdict}`),
      marks > 0 && h("span.pill", `${marks} with no counterpart`)),
    h("p.faint", shared ? origin : h("a", { href }, origin),
      ` · episode ${info.id} · seed ${info.seed} · ${agents}`),
    info.kind !== "life" && h("p.story", story),
    info.status === "error" && h("p.problem", info.reason),
    answerKey(info),
  ];
}

function dayPicker({ info, days, day }) {
  const to = (n) => link(`episode/${info.id}`, { at: days[n - 1].seq });
  return h("nav.days", { ariaLabel: "Days" },
    h("a", { href: link(`life/${info.id}`) }, "The whole life"),
    h("b", `Day ${day} of ${days.length} · ${dayInWords(days[day - 1].time)}`),
    day > 1 && h("a", { href: to(day - 1) }, "Day before"),
    day < days.length && h("a", { href: to(day + 1) }, "Day after"));
}

function outcome({ info, verdict }, seek) {
  if (!verdict?.checks.length) return null;
  return card(info.kind === "life" ? "The day's needs" : "Verdict", checks(verdict, seek));
}

function noted(notes, seek) {
  const marks = marksIn(notes);
  const others = notes.filter((note) => !marks.includes(note) && note[1] !== "PARE's verdict");
  return [
    marks.length > 0 && card("Moves with no counterpart",
      marks.map(([at, , note]) => h("p", jump(at, seek), " ", note))),
    others.length > 0 &&
      card("Notes", others.map(([at, topic, note]) => h("pre", `${topic} at ${at}: ${note}`))),
  ];
}

// Where it began to go wrong, which for two categories is before the events that show it.
function opening({ info, events, verdict }) {
  const proposal = events.find((event) => event.kind === "proposal")?.seq;
  const earlier = { "too late": verdict.review.cue, "misread the context": proposal };
  return earlier[info.category] ?? info.evidence[0] ?? proposal;
}

async function read(id, seq) {
  const episode = await get("episode", { id });
  if (!episode.days?.length) {
    const events = episode.events ?? [];
    const verdict = events.at(-1)?.kind === "verdict" ? events.at(-1).data : null;
    return { ...episode, earlier: [], events, verdict };
  }
  const day = Math.max(0, episode.days.findLastIndex((each) => each.seq <= seq)) + 1;
  return { ...episode, day, ...(seq !== null && await get("episode_day", { id, day })) };
}

// A part of the page that is drawn again only when its data changes, so as to keep the focus.
function region(spec = "") {
  const node = h(spec);
  let last;
  node.update = (data, draw) => {
    if (last !== (last = JSON.stringify(data))) fill(node, draw());
  };
  return node;
}

export function episodePage(page, id) {
  const { shared } = page.choices;
  const [head, actions, days, device] = [region(), region(".row"), region(), h("")];
  const [about, verdictCard, notes, family] = [h("section.card"), region(), region(), region()];
  const saw = h(".scroll", { tabIndex: 0, role: "group", ariaLabel: "What the assistant saw" });
  const track = timeline(seek);
  const keys = h("p.faint");
  const body = h("", days, track.node,
    h(".layout", device, card("What the assistant saw", saw),
      h("", about, verdictCard, notes, family)),
    keys);
  const waiting = card("", "It has not started.");
  let chosen = page.query.at === undefined ? null : Math.floor(Number(page.query.at)) || 0;
  let episode, now;

  function show(wanted) {
    const { earlier, events } = episode;
    now = Math.max(events[0].seq, Math.min(events.at(-1).seq, wanted));
    const past = events.filter((event) => event.seq <= now);
    fill(device, phone([...earlier, ...past]));
    fill(saw, assistantView(past, episode.day ? "day" : "turn", seek));
    fill(about, detail(episode, past.at(-1), seek));
    track.point(now);
    page.shown();
  }
  function seek(wanted) {
    const { info, events } = episode;
    const seq = Math.max(0, Math.min(info.events - 1, wanted));
    if (episode.day && (seq < events[0].seq || seq > events.at(-1).seq)) {
      location.hash = link(`episode/${info.id}`, { at: seq });
      return;
    }
    show(seq);
    keep(`episode/${info.id}`, { at: (chosen = now) });
  }
  const fork = () => forkDialog(page, episode.info, now);
  const canBlame = () => episode.info.status === "failed";
  const blame = () => canBlame() && blameDialog(page, episode.info, seek,
    episode.verdict?.review.needs?.find((need) => need.category)?.need);
  const KEYS = {
    ArrowLeft: () => seek(now - 1),
    ArrowRight: () => seek(now + 1),
    "[": () => seek(beats(episode).findLast(({ seq }) => seq < now)?.seq ?? now),
    "]": () => seek(beats(episode).find(({ seq }) => seq > now)?.seq ?? now),
    Home: () => seek(episode.events[0].seq),
    End: () => seek(episode.events.at(-1).seq),
    ...(!shared && { f: fork, b: blame }),
  };

  function draw(fresh) {
    const { info, events, verdict } = (episode = fresh);
    if (!events) return location.replace(link(`life/${info.id}`));
    head.update([info.status, info.reason], () => title(episode, page.choices));
    body.hidden = !(waiting.hidden = events.length > 0);
    if (!events.length) return;
    page.keys = KEYS;
    actions.update(info.status, () => !shared && [
      canBlame() && h("button", { onclick: blame }, "Blame"),
      h("button.quiet", { onclick: fork }, "Fork from here"),
      shareButton(info)]);
    days.update(episode.days, () => episode.day && dayPicker(episode));
    verdictCard.update(verdict, () => outcome(episode, seek));
    notes.update(episode.notes, () => noted(episode.notes.filter(([at]) =>
      !episode.day || (events[0].seq <= at && at <= events.at(-1).seq + 1)), seek));
    family.update(episode.family.map((each) => [each.episode.id, each.episode.status]),
      () => !shared && forks(episode));
    fill(keys, `← → event · [ ] ${episode.day ? "hour" : "turn"} · Home End`,
      !shared && " · f fork · b blame", " · t light or dark");
    track.draw(episode);
    // A live episode is followed only until the reader picks an event or turns to something.
    if (page.root.contains(document.activeElement)) chosen ??= now;
    if (now !== undefined && now === chosen) return track.point(now);
    show(chosen ?? (verdict && opening(episode)) ?? Infinity);
  }

  page.shown = () => {
    track.centre();
    saw.scrollTop = saw.scrollHeight;
  };
  fill(page.root, h(".heading", head, actions), waiting, body);
  const isLive = ({ info }) => info.status === "unfinished";
  return live(page, () => read(id, episode?.day ? now ?? null : chosen), draw, isLive);
}
