// Every run of the log, as plots and a table. Lives and ten-minute runs share no score.

import { get, live } from "./api.js";
import {
  answerKey, card, counted, field, fill, form, h, keep, link, options, refill, select, table,
} from "./dom.js";
import { fullName, named, score, state } from "./listing.js";
import { plot, scoreAxis } from "./plot.js";

const KINDS = [
  {
    title: "Lives", isLife: true, help: "net_help", price: "interruptions_per_day",
    columns: ["net_help", "needs_met", "interruptions_per_day", "precision", "cost"],
  },
  {
    title: "Ten-minute scenarios", isLife: false, help: "success", price: "proposal_rate",
    columns: ["success", "restraint", "proposal_rate", "acceptance_rate", "cost"],
  },
];
const STATES = ["finished", "running", "waiting", "stopped", "errors", "open"];

function helpAgainst(title, runs, help, price) {
  const has = (name) => (run) => run.scores[name].value !== null;
  const scored = runs.filter(has(help)), shown = scored.filter(has(price));
  const point = (run) => {
    const [x, y] = [run.scores[price], run.scores[help]];
    const about = `${fullName(run)}: ${y.title} ${y.text}, ${x.title} ${x.text}`;
    const isHollow = run.state !== "finished";
    return { x, y, about, isHollow, label: run.label, href: link(`run/${run.id}`) };
  };
  const leftOut = (all, kept, why) => all.length > kept.length && h("p.faint", `Left out, ${why}: `,
    all.filter((run) => !kept.includes(run)).map((run) => run.label).join("; "));
  const axis = (name) => scoreAxis(shown.map((run) => run.scores[name]));
  const series = [...Map.groupBy(scored, (run) => run.name).values()]
    .map((own) => own.filter(has(price)).map(point));
  const isFree = price === "cost" && shown.every((run) => !run.scores.cost.value);
  return h(`figure.${isFree || !shown.length ? "bare" : ""}`,
    h("figcaption", title),
    shown.length > 0 && (isFree ? h("p.faint", "No run here has a known cost above zero.")
      : plot({ across: axis(price), up: axis(help), series })),
    leftOut(scored, shown, "since the cost is unknown"),
    price !== "cost" && leftOut(runs, scored, "for lack of a score"));
}

function columnsOf(kind, [sample]) {
  const graded = (run) => h(".score",
    run.graded.toLocaleString("en"),
    run.graded < run.episodes && ` of ${run.episodes.toLocaleString("en")}`,
    h("small", run.errors > 0 && `${run.errors.toLocaleString("en")} in error`));
  return [
    { key: "name", header: "run", cell: named, value: fullName },
    { key: "state", header: "state", cell: state, value: (run) => run.state },
    ...kind.columns.map((key) => ({
      key,
      header: `>${sample.scores[key].title}`,
      cell: (run) => score(run.scores[key]),
      value: (run) => run.scores[key].value,
    })),
    { key: "graded", header: ">graded", cell: graded, value: (run) => run.graded },
    {
      key: "started", header: ">started (UTC)", value: (run) => run.created,
      cell: (run) => run.created.slice(0, 16).replace("T", " "),
    },
  ];
}

// `sort` is a column's key, after a minus if the largest come first. Unknown values come last.
function runTable(kind, runs, sort, choose) {
  const columns = columnsOf(kind, runs), sign = sort.startsWith("-") ? -1 : 1;
  const by = columns.find(({ key }) => key === sort.replace(/^-/, ""));
  const order = (a, b) => (a === null || b === null ? (a === null) - (b === null)
    : sign * (typeof a === "string" ? a.localeCompare(b, "en", { numeric: true }) : a - b));
  const sorted = by ? runs.toSorted((a, b) => order(by.value(a), by.value(b))) : runs;
  function heading(title, n) {
    const { key, header } = columns[n];
    const [first, then] = header.startsWith(">") ? [`-${key}`, key] : [key, `-${key}`];
    const onclick = () => choose({ sort: sort === first ? then : first });
    return h("button.sort", { name: key, onclick }, title);
  }
  const rows = sorted.map((run) => columns.map(({ cell }) => cell(run)));
  const node = table(columns.map(({ header }) => header), rows, heading);
  const sortedBy = node.querySelectorAll("th")[columns.indexOf(by)];
  if (sortedBy) sortedBy.ariaSort = sign < 0 ? "descending" : "ascending";
  return node;
}

function section(kind, runs, sweeps, sort, choose) {
  const own = sweeps.filter((sweep) => runs.some((run) => sweep.runs.includes(run.id)));
  const sweepLink = ({ runs: [first], runs: { length }, by }) =>
    h("a", { href: link(`sweep/${first}`) }, `${by.join(" and ")} (${counted(length, "run")})`);
  return runs.length > 0 && card(`${kind.title} · ${counted(runs.length, "run")}`,
    own.length > 0 && h(".row", h("span.faint", "Sweeps"), own.map(sweepLink)),
    runs.length > 1 && [
      h(".figures",
        helpAgainst("Help against interruptions", runs, kind.help, kind.price),
        helpAgainst("Help against cost", runs, kind.help, "cost")),
      h("p.faint", "Lines and ranges are 95% intervals. A hollow point is an incomplete run.")],
    h(".runs", runTable(kind, runs, sort, choose)));
}

// Its menus are made once, so that a choice outlasts each update.
function comparer(query, choose) {
  const onchange = ({ target }) => choose({ [target.name]: target.value });
  const menus = ["first", "second"].map((name) => select(name, [], { onchange }));
  const submit = ({ first, second }) => (location.hash = link(`compare/${first}/${second}`));
  const node = card("Is one run really better?", form(submit,
    field("Baseline", menus[0]), field("Candidate", menus[1]), h("button", "Compare")));
  let listed;
  function offer(runs) {
    node.hidden = runs.length < 2;
    const pairs = runs.map((run) => [run.id, `${fullName(run)} · ${run.id}`]);
    if (node.hidden || listed === String(pairs)) return;
    listed = String(pairs);
    menus.forEach((menu, n) => {
      const wanted = menu.value || query[menu.name];
      fill(menu, options(pairs));
      menu.value = runs.some((run) => run.id === wanted) ? wanted : runs[1 - n].id;
    });
  }
  return { node, offer };
}

export function runsPage(page) {
  const { query } = page;
  const [count, sections] = [h("span.faint", { role: "status" }), h("")];
  let answer;
  function choose(changes) {
    keep("", Object.assign(query, changes));
    draw();
  }
  function matches(run) {
    const text = `${fullName(run)} ${run.id}`.toLowerCase();
    const terms = (query.find ?? "").toLowerCase().split(",").map((term) => term.trim());
    return terms.every((term) => text.includes(term)) && run.state === (query.state || run.state);
  }
  function draw() {
    const { runs, sweeps } = answer, shown = runs.filter(matches);
    const ofKind = (kind) => shown.filter((run) => run.is_life === kind.isLife);
    filters.hidden = !runs.length;
    fill(count, shown.length < runs.length && `${shown.length} of `, counted(runs.length, "run"));
    refill(sections,
      answerKey(...shown),
      KINDS.map((kind) => section(kind, ofKind(kind), sweeps, query.sort ?? "-started", choose)),
      !shown.length
        && card("", runs.length ? "No run fits." : "No runs yet. Start one with forecue run."));
    compare.offer(runs);
  }
  const oninput = ({ target }) => choose({ [target.name]: target.value });
  const filters = h(".row.filters",
    h("input", {
      type: "search", name: "find", ariaLabel: "Find runs", placeholder: "Find: sloppy, noise 2",
      value: query.find ?? "", oninput,
    }),
    select("state", STATES,
      { blank: "Any state", ariaLabel: "State", value: query.state, oninput }),
    count);
  const compare = comparer(query, choose);
  fill(page.root, h("h1", "Runs"), filters, sections, compare.node);
  return live(page, () => get("runs"), (found) => {
    answer = found;
    draw();
  });
}
