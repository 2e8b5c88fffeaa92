// The buttons and forms of a screen's actions. `use.typed` keeps what is typed across redraws.

import { h, options, select } from "./dom.js";

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isBlank = (value) => value === false || value.length === 0;
const isMany = (input) => input.type === "lines" && input.options;

// An input's value as its control holds it, and back.
function held({ type, value, options: listed }) {
  if (type === "switch") return Boolean(value);
  if (type === "lines") return listed ? value ?? [] : (value ?? []).join("\n");
  if (type === "json") return value ? JSON.stringify(value) : "";
  return String(value ?? "").slice(0, type === "moment" ? 16 : undefined);
}

function parsed({ label, shape }, text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${label} takes JSON of the form ${shape}`);
  }
}

function argument(input, value) {
  if (input.type === "json" && value) return parsed(input, value);
  if (input.type !== "lines" || input.options) return value;
  return value.split("\n").map((line) => line.trim()).filter(Boolean);
}

const keyOf = (form, input) => `${form.tool} ${JSON.stringify(form.args)} ${input.name}`;
const current = (form, input, typed) => typed?.get(keyOf(form, input)) ?? held(input);
const isChanged = (form, input, typed) => !same(current(form, input, typed), held(input));

export const isDirty = (form, typed) => form.inputs.some((each) => isChanged(form, each, typed));
export const forget = (form, typed) =>
  form.inputs.forEach((each) => typed.delete(keyOf(form, each)));

// What was not touched goes back as it came, since a picker drops seconds and the time zone.
export function argumentsOf(form, typed) {
  const entries = form.inputs.flatMap((input) => {
    const value = current(form, input, typed);
    if (isChanged(form, input, typed)) return [[input.name, argument(input, value)]];
    if (input.optional && (form.only_changes || isBlank(value))) return [];
    return [[input.name, input.value ?? argument(input, value)]];
  });
  return { ...form.args, ...Object.fromEntries(entries) };
}

function choices(input, value, set) {
  const boxes = input.options.map(([each]) => h("input", {
    type: "checkbox", name: input.name, value: each, checked: value.includes(each),
    onchange: () => set(boxes.filter((box) => box.checked).map((box) => box.value)),
  }));
  return h("fieldset", h("legend", input.label),
    boxes.map((box, n) => h("label.tick", box, input.options[n][1])));
}

function control(input, value, set) {
  const { name, type, required, limits } = input;
  const props = { name, required, oninput: ({ target }) => set(target.value) };
  if (input.options && !input.open) {
    const isHeld = input.options.some(([each]) => each === held(input));
    return select(name, input.options, { ...props, value, blank: !isHeld && "–" });
  }
  if (["long", "lines", "json"].includes(type)) {
    const placeholder = type === "lines" ? "One on each line" : input.shape ?? "";
    return h(`textarea.${type}`, { ...props, value, placeholder });
  }
  const kind = type === "moment" ? "datetime-local" : type;
  const node = h("input", { ...props, type: kind, autocomplete: "off", ...limits, value });
  if (!input.options) return node;
  node.setAttribute("list", `${name}-options`);
  return [node, h("datalist", { id: `${name}-options` }, options(input.options))];
}

function inputs(form, typed, changed) {
  const draw = (input) => {
    const value = current(form, input, typed);
    const set = (now) => (typed.set(keyOf(form, input), now), changed?.());
    if (isMany(input)) return choices(input, value, set);
    if (input.type !== "switch") {
      return h("label.input", h("small", input.label), control(input, value, set));
    }
    const onchange = ({ target }) => set(target.checked);
    return h("label.tick",
      h("input", { type: "checkbox", name: input.name, checked: value, onchange }), input.label);
  };
  const folded = form.inputs.filter((each) => each.folded);
  const open = folded.some((each) => !isBlank(current(form, each, typed)));
  return [form.inputs.filter((each) => !each.folded).map(draw),
    folded.length > 0 && h("details", { open }, h("summary", "Options"), folded.map(draw))];
}

function marked(node, form) {
  Object.assign(node.dataset, { tool: form.tool, args: JSON.stringify(form.args) });
  return node;
}

const submitting = (form, use) => (event) => (event.preventDefault(), use.submit(form));

const chip = (form) => `.chip.${form.main ? "main" : ""}`;

export function button(form, use, spec = chip(form), props = {}, ...content) {
  const onclick = () => form.inputs.length ? use.open(form) : use.submit(form);
  return marked(h(`button${spec}`, { type: "button", onclick, ...props },
    content.length ? content : form.label), form);
}

export function inlineForm(form, use) {
  if (!use) {
    const filled = form.inputs.filter((input) => !isBlank(held(input)));
    const told = (input) =>
      input.type === "switch" ? "yes" : String(held(input)).replace(/(?<=^[\d-]{10})T/, " ");
    return filled.map((input) => h(".fact", h("small", input.label), h("span.prose", told(input))));
  }
  const changed = () => node.classList.toggle("dirty", isDirty(form, use.typed));
  const node = h(`form.inline.${form.main ? "always" : ""}`, { onsubmit: submitting(form, use) },
    h(".inputs", inputs(form, use.typed, changed)),
    h(`button${chip(form)}`, form.label));
  changed();
  return marked(node, form);
}

export const askingForm = (form, use) =>
  h("form.asking", { onsubmit: submitting(form, use) },
    h("p.empty", form.about),
    inputs(form, use.typed),
    h("button.chip.main", form.label));
