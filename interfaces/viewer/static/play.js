// A person holds the phone.

import { get, post, stream } from "./api.js";
import { card, field, fill, form, h, link, options, select } from "./dom.js";
import { checks } from "./event.js";
import { argumentsOf, button, forget, isDirty } from "./forms.js";
import { call, phone } from "./phone.js";
import { survey } from "./survey.js";

async function lobby(page) {
  async function start({ assistant, scenario, turns }) {
    const asked = { assistant, scenario: scenario || null, turns: Number(turns) };
    location.hash = link(`play/${await post("play", asked)}`);
  }
  const names = select("scenario", [], { blank: "Draw one for me" });
  get("scenarios").then((all) => names.append(...options(all)));
  const left = await get("unfinished");
  const turns = { name: "turns", type: "number", min: 1, max: 1000, value: 10, required: true };
  fill(page.root,
    h("h1", "Be the user"),
    h("p.faint", "Each action takes a turn, while an assistant watches. All of it is logged."),
    card("", form(start,
      field("Scenario", names),
      field("Assistant", select("assistant", page.choices.assistant)),
      field("Turns", h("input", turns)),
      h("button", "Start"))),
    left.length > 0 && card("Go on where you left off", left.map(({ id, goal, assistant, turn }) =>
      h("p", h("a", { href: link(`play/${id}`) }, goal), " ",
        h("span.faint", `with ${assistant}, at turn ${turn}`)))));
}

function answers(offered, use) {
  const reply = {
    ...call("reply", {}, "Reply"),
    inputs: [{ name: "text", label: "Your reply", type: "long", required: true }],
  };
  const all = [call("reject", {}, "Reject"), reply, call("accept", {}, "Accept")];
  return h(".answers", all.filter((each) => offered.includes(each.tool))
    .map((each) => button(each, use, each.tool === "accept" ? ".main" : "")));
}

// Where the keyboard goes after a move: to the first of these that there is.
const FOCUS = [
  ".drawer :is(input, select, textarea)", ".inside", ".speech:has(.answers button)", ".screen",
];

const fieldsOf = (screen) => screen.parts.filter((part) => part.inline);

export async function playPage(page, episode) {
  if (!episode) return lobby(page);
  let state, open, toast, busy;
  const typed = new Map();
  const place = () => state?.screen && `${state.screen.app} ${state.screen.name}`;

  // Returns whether the move was made, and not refused.
  async function act(tool, args = {}) {
    const asked = { episode, call: tool && { tool, args }, seen: state?.seen };
    const was = place();
    await stream("act", asked, (next) => ((state = next), next.thinking && draw()));
    if (place() !== was) typed.clear();
    const { refused, trouble } = state;
    if (tool) toast = refused && { text: refused, bad: true };
    return !(refused || trouble);
  }

  async function once(work) {
    if (busy) return;
    busy = page.root.ariaBusy = true;
    try {
      await work();
    } catch (error) {
      if (!state) throw error;
      toast = { text: error.message, bad: true };
    } finally {
      busy = page.root.ariaBusy = null;
      if (state) draw();
    }
  }

  async function enter(form) {
    if (!(await act(form.tool, argumentsOf(form, typed)))) return false;
    forget(form, typed);
    const { result, changed } = state;
    open = result && { label: form.label, result };
    if (changed) toast = { text: `${form.label}: done` };
    return true;
  }

  const use = {
    typed,
    open: (what) => busy || ((open = what), (toast = null), draw()),
    submit: (form) => once(async () => {
      const waiting = form.saves ? fieldsOf(state.screen).filter((f) => isDirty(f, typed)) : [];
      for (const each of [...waiting, form]) if (state.survey || !(await enter(each))) return;
    }),
  };

  function side({ goal, plans, is_life, verdict, trouble, thinking, dialog }) {
    const seeIt = h("a", { href: link(`episode/${episode}`) }, "See the episode");
    const another = h("a", { href: link("play") }, "Play another");
    const moves = { wait: is_life ? "Wait" : "Wait a turn", stop: "Stop the assistant" };
    return h("",
      card("What you want", h("p", goal), plans.map((each) => h("p.faint", each))),
      trouble && card("That did not go through", h("p.warning", { role: "alert" }, trouble),
        h(".row", h("button", { onclick: () => once(act) }, "Try again"), seeIt, another)),
      state.survey && survey(state.survey, (...move) => act(...move).then(draw)),
      verdict && card("Verdict", checks(verdict), h(".row", seeIt, another)),
      thinking && card("", h("p", { role: "status" }, "The assistant is thinking…")),
      !state.survey && dialog.length > 0 && card("Your move",
        h("p.faint", is_life ? "Answer the assistant, or wait until you next pick up the phone."
          : "Use the phone. Each action takes a turn, and so does each field that you set."),
        h(".row", dialog.filter((tool) => tool in moves)
          .map((tool) => button(call(tool, {}, moves[tool]), use, ".quiet")))));
  }

  function draw() {
    const { events, screen, shell, dialog, title } = state;
    const works = dialog.length > 0 && !state.survey;
    const old = page.root.querySelector(".screen");
    const kept = old?.dataset.place === place() && old.scrollTop;
    // While the assistant thinks the phone is inert, and the focus falls to the body.
    const hadFocus = document.activeElement === document.body
      || page.root.contains(document.activeElement);
    const device = state.verdict || state.survey ? phone(events, { toast })
      : phone(events, { screen, shell, use, open, toast, answers: answers(dialog, use) });
    device.inert = !(works || state.verdict || state.survey);
    page.keys = works ? { w: () => use.submit(call("wait")) } : {};
    fill(page.root, h("h1", title), h(".playing", device, side(state)));
    const pane = device.querySelector(".screen");
    Object.assign(pane, { scrollTop: kept || 0 }).dataset.place = place();
    const wanted = FOCUS.map((each) => page.root.querySelector(each)).find(Boolean);
    if (hadFocus) wanted.focus({ preventScroll: true });
  }

  page.root.addEventListener("keydown", ({ key }) => key === "Escape" && open && use.open(null));

  // The second click of a double click may land on whatever the first one brought up.
  page.root.addEventListener("click", (event) => {
    if (event.detail < 2 || !event.target.closest("button")) return;
    event.stopPropagation();
    event.preventDefault();
  }, true);
  await once(act);
}
