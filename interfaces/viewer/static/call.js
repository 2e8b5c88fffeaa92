// Inputs for one call: a choice of tool, and a field for each parameter of its JSON Schema.
// Unlike the phone's forms, they hold whatever a model wrote, and a blank one is left out.

import { field, fill, h, select } from "./dom.js";

const PROSE = ["text", "body", "description"];

const toolName = (name) => name.replace("__", ": ").replaceAll("_", " ");

function written(value) {
  if (Array.isArray(value)) return value.map(written).join(", ");
  return typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "");
}

function read(text, { type, items }, name) {
  if (type === "string") return text;
  if (type === "array" && items?.type === "string") return text.split(",").map((s) => s.trim());
  try {
    return JSON.parse(type === "array" && !text.startsWith("[") ? `[${text}]` : text);
  } catch {
    throw new Error(`${toolName(name)} takes a value of type ${type}, not ${text}`);
  }
}

// The records that an id may stand for: of the kind that its name speaks of, or else its tool's.
function candidates(name, tool, records) {
  if (!/(^|_)id$/.test(name)) return null;
  const spokenOf = (text) =>
    Object.keys(records).find((kind) => text.includes(kind.split(" ").at(-1)));
  return records[spokenOf(name === "id" ? tool : name)];
}

function control(name, schema, props, ids) {
  const listed = schema.enum ?? (schema.type === "boolean" && ["true", "false"]);
  if (!ids && !listed) {
    const hint = schema.description ?? (schema.type === "array" ? "with commas between" : "");
    return h(PROSE.includes(name) ? "textarea" : "input", { ...props, placeholder: hint });
  }
  const known = { ...(ids || Object.fromEntries(listed.map((each) => [each, each]))) };
  if (props.value) known[props.value] ??= props.value;
  return select(name, Object.entries(known), { ...props, blank: "–" });
}

// It begins as `first`, if that is one of the tools. `records` are offered for ids.
export function callInputs(label, tools, records, first) {
  const made = new Map();
  const body = h(".fields");
  const named = tools.map(({ name }) => [name, toolName(name)]);
  const choice = select("tool", named, { value: first?.tool, onchange: draw });
  function inputsOf({ name: tool, description, parameters: { properties, required = [] } }) {
    const inputs = Object.entries(properties).map(([name, schema]) => {
      const given = tool === first?.tool ? first.args?.[name] : undefined;
      const props = { value: written(given), required: required.includes(name) };
      const node = control(name, schema, props, candidates(name, tool, records));
      const title = toolName(name.replace(/_id$/, "")) + (node.required ? "" : " (optional)");
      // What was not touched goes back as it came, since a field loses line breaks and commas.
      const untouched = node.value;
      const value = () =>
        node.value === untouched ? given : node.value ? read(node.value, schema, name) : undefined;
      return { name, value, labelled: field(title, node) };
    });
    return { description, inputs };
  }
  function draw() {
    if (!made.has(choice.value)) made.set(choice.value, inputsOf(tools[choice.selectedIndex]));
    const { description, inputs } = made.get(choice.value);
    fill(body, h("p.faint", description), inputs.map((each) => each.labelled));
  }
  function call() {
    const args = made.get(choice.value).inputs.map(({ name, value }) => [name, value()]);
    return { tool: choice.value, args: Object.fromEntries(args) };
  }
  draw();
  return { node: h("", field(label, choice), body), call };
}
