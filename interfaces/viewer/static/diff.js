// Two episodes side by side, from where they part. A parent is on the left of its fork.

import { get } from "./api.js";
import { answerKey, card, clock, fill, h, link, status } from "./dom.js";
import { caption, change, checks } from "./event.js";

const side = (info, label) => card(label,
  h("a", { href: link(`episode/${info.id}`) }, `${info.scenario} ${info.id}`), " ", status(info),
  h("p.faint", Object.entries(info.agents).map((each) => each.join(" ")).join(" · ")),
  h("p", info.reason));

function cell(event, info) {
  if (!event) return h("");
  const when = `${info.kind === "life" ? "day" : "turn"} ${event.turn}, ${clock(event.time)}`;
  return h(`a.said.${event.actor}`, { href: link(`episode/${info.id}`, { at: event.seq }) },
    h("small", `#${event.seq} · ${when} · ${caption(event)}`), h("span", event.words));
}

export async function diffPage(page, first, second) {
  const diff = await get("diff", { first, second, skip: page.query.skip ?? 0 });
  const { sides, events, records, more } = diff;
  const labels = diff.stems ? ["Parent", "Fork"] : ["First", "Second"];
  const [removed, added] = labels.map((label) => `is only in the ${label.toLowerCase()}`);
  const hows = { removed, added, changed: "differs" };
  const facing = (cells) => h(".facing", cells);
  const header = () => facing(labels.map((label) => h("h3", label)));
  const rows = events.map((pair, n) => pair
    ? facing(pair.map((event, s) => cell(event, sides[s])))
    : events[n - 1] !== null && h(".divider", "alike"));
  const verdicts = diff.checks.map((pair) =>
    facing(pair.map((check) => h("", check && checks({ checks: [check] })))));
  fill(page.root,
    h("h1", diff.first_difference === null
      ? "The episodes are the same" : `The episodes part at event ${diff.first_difference}`),
    answerKey(...sides),
    facing(sides.map((info, s) => side(info, labels[s]))),
    verdicts.length > 0 && card("Checks that differ", header(), verdicts),
    records.length > 0 && card("Final data",
      h("p", h("del", labels[0]), h("ins", labels[1])),
      records.map((each) => change({ ...each, how: hows[each.how] }))),
    rows.length > 0 && card("How each goes on", header(), rows,
      more && h("a", { href: link(`diff/${first}/${second}`, { skip: more }) }, "Later events")));
}
