// Fork and blame, each in a dialog.

import { get, post } from "./api.js";
import { field, fill, form, h, link, select, table, warnings } from "./dom.js";
import { agents, anotherMove, anotherPrompt, anotherWorld, otherLuck } from "./whatifs.js";

// It opens at once, and shows what `content()` gives when that is ready.
async function dialog(page, title, content) {
  const body = h("", h("progress", { ariaLabel: "Loading" }));
  const node = h("dialog.experiment", { ariaLabel: title, onclose: () => node.remove() },
    h(".heading", h("h1", title), h("button.quiet", { onclick: () => node.close() }, "Close")),
    body);
  page.root.append(node);
  node.showModal();
  fill(body, await content(node).catch(({ message }) => h("p.problem", message)));
  body.querySelector(".go")?.focus();
}

const submitButton = (label) => [h("button.go", label), h("progress", { ariaLabel: "Working" })];

async function fork(info, asked) {
  const [first] = await post("fork", { episode: info.id, ...asked });
  const isLife = info.kind === "life";
  location.hash = isLife ? link(`life/${first}`) : link(`episode/${first}`, { at: asked.at });
}

// The cut goes back to the move that led to event `at`, so that the fork can undo it.
export function forkDialog(page, info, at) {
  return dialog(page, "What if?", async () => {
    const offered = await post("what_ifs", { episode: info.id, at });
    const sections = [
      agents(page.choices, info, offered), anotherMove(offered), anotherWorld(offered),
      anotherPrompt(info), otherLuck(),
    ].filter(Boolean);
    const asked = () => Object.assign({ at: offered.cut }, ...sections.map((each) => each.asked()));
    const node = form(async () => fork(info, asked()),
      sections.map((each) => each.node), h(".row.last", submitButton("Fork")));
    // A browser cannot point at a wrong input in a section that is folded.
    node.addEventListener("invalid", ({ target }) => (target.closest("details").open = true), true);
    const why = offered.cut === at ? "" : `, the move that led to event ${at}`;
    return [h("p.faint", `It is played again from event ${offered.cut}${why}.`), node];
  });
}

function findings({ seq, agents, page }, info, close) {
  const [{ rows }] = page.sheets;
  const href = link(`episode/${info.id}`, { at: seq });
  return [
    table([], rows),
    warnings(page),
    seq !== null && form(() => fork(info, { at: seq, agents }),
      h(".row", submitButton("Fork at this move"),
        info.kind === "life" && h("a", { href, onclick: close }, "Show the move"))),
  ];
}

// `seek` is told the blamed move, except in a life, where that may lie on another day.
export function blameDialog(page, info, seek, need) {
  return dialog(page, "Which move lost it?", async (node) => {
    const isLife = info.kind === "life";
    const missed = isLife ? await get("missed_needs", { episode: info.id }) : [];
    if (isLife && !missed.length) return h("p", "This life missed no need.");
    const result = h(".findings");
    async function find(asked, pay = false) {
      const found = await post("blame", { episode: info.id, ...asked, pay });
      if (found.budget) {
        const spend = form(() => find(asked, true), submitButton("Spend it"));
        return fill(result, h("p", found.budget), spend);
      }
      if (found.seq !== null && !isLife) seek(found.seq);
      fill(result, findings(found, info, () => node.close()));
      result.querySelector(".go")?.focus();
    }
    return [
      h("p.faint", "A reference takes over at each move, to find the last that it wins from."),
      form((asked) => (fill(result), find(asked)),
        isLife && field("need", select("need", missed, { value: need })),
        field("reference", select("assistant", page.choices.assistant, { value: "oracle" })),
        submitButton("Find it")),
      result,
    ];
  });
}
