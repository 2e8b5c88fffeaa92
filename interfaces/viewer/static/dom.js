// All text enters the page through `fill`, as text nodes. Nothing is ever parsed as HTML.

export function h(spec, ...rest) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes.filter(Boolean));
  const { style, ...props } = rest[0]?.constructor === Object ? rest.shift() : {};
  Object.assign(node.style, style);
  return fill(Object.assign(node, props), ...rest);
}

export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(9).filter((each) => each || each === 0));
  return node;
}

// Fills a node that the reader may be using: the same control has the focus afterwards.
export function refill(node, ...children) {
  const identity = (each) => each.getAttribute("href") || each.name || each.className;
  const focused = node.contains(document.activeElement) && document.activeElement;
  const alike = () => [...node.querySelectorAll(focused.localName)]
    .filter((each) => identity(each) === identity(focused));
  const place = focused && alike().indexOf(focused);
  fill(node, ...children);
  if (focused) alike()[place]?.focus({ preventScroll: true });
  return node;
}

// Says what went wrong above the page, and returns a function that takes it back.
export function complain(message) {
  const trouble = document.querySelector("#trouble");
  Object.assign(trouble, { textContent: message, hidden: false });
  return () => (trouble.hidden ||= trouble.textContent === message);
}

export const link = (path, query = {}) =>
  `#/${path}?${new URLSearchParams(Object.entries(query).filter(([, v]) => v || v === 0))}`
    .replace(/\?$/, "");

// Keeps a page's choices in its address, without a step in the history.
export const keep = (path, query) => history.replaceState(null, "", link(path, query));

export const counted = (number, one, many = `${one}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

export const card = (title, ...content) => h("section.card", title && h("h2", title), ...content);

export const status = (info) =>
  h(`span.pill.${info.status}`, info.status + (info.reads_answer_key ? "*" : ""));

export const answerKey = (...infos) =>
  infos.some((each) => each.reads_answer_key) &&
  h("p.warning", "* reads the answer key, so this is no score of a real assistant");

export const field = (label, control) => h("label.field", h("span", label), control);

// Each option is a text, or a pair of a value and its text.
export const options = (all, chosen) => all.map((each) => {
  const [value, text] = Array.isArray(each) ? each : [each, each];
  return h("option", { value, selected: value === chosen }, text);
});

export const select = (name, all, { blank, value = "", ...props } = {}) =>
  h("select", { name, ...props }, options(blank ? [["", blank], ...all] : all, value));

// It is sent once at a time. If that fails, it says why and keeps what was typed.
export function form(submit, ...content) {
  const node = h("form", ...content);
  const problem = h("p.problem", { role: "alert" });
  node.onsubmit = async (event) => {
    event.preventDefault();
    if (node.ariaBusy) return;
    node.ariaBusy = "true";
    problem.remove();
    try {
      await submit(Object.fromEntries(new FormData(node, event.submitter)));
    } catch (error) {
      if (!node.isConnected) throw error;
      node.append(fill(problem, error.message));
    } finally {
      node.ariaBusy = null;
    }
  };
  return node;
}

// A header that starts with > is set right. On a phone, each row of a wide table is a block.
export function table(headers, rows, heading = (title) => title) {
  const titles = headers.map((each) => each.replace(/^>/, ""));
  const side = (n) => (headers[n]?.startsWith(">") ? ".number" : "");
  function cell(content, n) {
    const node = h(`td${side(n)}`, content);
    node.dataset.title = titles[n] ?? "";
    return node;
  }
  return h(".wide", { tabIndex: 0 }, h(`table.${headers.length > 3 ? "stacked" : ""}`,
    headers.some(Boolean) &&
      h("thead", h("tr", titles.map((each, n) => h(`th${side(n)}`, heading(each, n))))),
    h("tbody", rows.map((row) => h("tr", row.map(cell))))));
}

export const warnings = (page) =>
  [...page.warnings, ...page.advice].map((each) => h("p.warning", each));
export const sheets = (page) => page.sheets.map((s) => card(s.title, table(s.headers, s.rows)));
export const lines = (page) => page.lines.map((line) => h("p.faint", line));
export const report = (page) => [h("h1", page.title), lines(page), warnings(page), sheets(page)];

export const clock = (time) => time.slice(11, 16);
