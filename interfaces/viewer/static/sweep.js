// Runs that were started together: one score, with one condition across.

import { get, live } from "./api.js";
import {
  answerKey, card, counted, field, fill, h, keep, link, refill, select, table,
} from "./dom.js";
import { fullName, runLink, score, state } from "./listing.js";
import { plot, scoreAxis, stepAxis } from "./plot.js";

// Curves stand slightly apart, so that their intervals do not hide each other.
const SPREAD = 0.16;

function valuesOf(curves) {
  const values = [...new Set(curves.flatMap(({ at }) => [...at.keys()]))];
  return values.some(isNaN) ? values : values.sort((a, b) => a - b);
}

function sweepPlot(curves, values, by, metric) {
  const series = curves.map(({ name, at }, n) => {
    const shift = ((n - (curves.length - 1) / 2) / curves.length) * SPREAD;
    const known = values.filter((value) => (at.get(value)?.scores[metric].value ?? null) !== null);
    return known.map((value) => {
      const run = at.get(value), y = run.scores[metric];
      return {
        x: { value: values.indexOf(value) + shift }, y,
        href: link(`run/${run.id}`),
        about: `${fullName(run)}: ${y.title} ${y.text}`,
        label: value === known.at(-1) && name,
        isHollow: run.state !== "finished",
      };
    });
  });
  const scores = series.flat().map(({ y }) => y);
  if (!scores.length) return h("p.faint", "No run has this score.");
  const isJoined = by !== "assistant";
  return plot({ across: stepAxis(by, values), up: scoreAxis(scores), series, isJoined });
}

function sweepTable(curves, values, by, metric) {
  const cell = (run) =>
    run && [runLink(run, score(run.scores[metric])), run.state !== "finished" && state(run)];
  const header = (value) => `>${by === "assistant" ? "" : `${by} `}${value}`;
  return table(["runs", ...values.map(header)],
    curves.map(({ name, at }) => [name || "all", ...values.map((value) => cell(at.get(value)))]));
}

export async function sweepPage(page, id) {
  const [controls, body] = [h(".row.filters"), h("")];
  let answer, by, metric;
  function draw() {
    const curves = answer.curves[by].map(({ name, at }) =>
      ({ name, at: new Map(at.map(([value, run]) => [value, answer.runs[run]])) }));
    const runs = Object.values(answer.runs), values = valuesOf(curves);
    const leftOut = runs.length - curves.reduce((sum, { at }) => sum + at.size, 0);
    refill(body,
      answerKey(...runs),
      h(".columns",
        card(`${runs[0].scores[metric].title}, by ${by}`, sweepPlot(curves, values, by, metric)),
        card("With 95% intervals", sweepTable(curves, values, by, metric))),
      leftOut > 0 && h("p.faint", `Left out: ${counted(leftOut, "run")}, in no sweep of ${by}.`));
  }
  function choose() {
    [metric, by] = [...controls.querySelectorAll("select")].map((menu) => menu.value);
    keep(`sweep/${id}`, { metric, by });
    draw();
  }
  function begin({ runs, curves }) {
    const [{ scores }] = Object.values(runs), conditions = Object.keys(curves);
    const pick = (known, wanted) => (known.includes(wanted) ? wanted : known[0]);
    [metric, by] = [pick(Object.keys(scores), page.query.metric), pick(conditions, page.query.by)];
    const titles = Object.entries(scores).map(([name, { title }]) => [name, title]);
    fill(controls,
      field("Score", select("metric", titles, { value: metric, onchange: choose })),
      field("Across", select("by", conditions, { value: by, onchange: choose })));
    fill(page.root,
      h("h1", `Sweep of ${conditions.join(" and ")}`),
      h("p.faint", `${counted(Object.keys(runs).length, "run")} that were started together`),
      controls, body);
  }
  await live(page, () => get("sweep", { id }), (found) => {
    if (!answer) begin(found);
    answer = found;
    draw();
  }, ({ runs }) => Object.values(runs).some((run) => run.state !== "finished"));
}
