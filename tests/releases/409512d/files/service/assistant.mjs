// An assistant as a service, with no dependencies: node assistant.mjs PORT
// When a mail says to collect something by a date, it offers a reminder, unless there is one.
import { createServer } from "node:http";

const COLLECT = /collect your ([a-z ]+) by (\d{4}-\d\d-\d\d)/i;
const histories = new Map(); // each role's events, in each session

function decide(role, events) {
  const last = events.at(-1);
  if (role === "executor") {
    if (last.kind !== "task") return { tool: "finish" };
    const [, thing, day] = last.data.proposal.match(COLLECT);
    const args = { title: `Collect ${thing}`, due: `${day} 09:00` };
    return { tool: "reminders__add_reminder", args };
  }
  const turn = events.filter((event) => event.turn === last.turn);
  const mail = turn.find((event) => event.kind === "notification" && COLLECT.test(event.data.body));
  if (!mail) return { tool: "wait" };
  const [, thing, day] = mail.data.body.match(COLLECT);
  const found = turn.find((event) => event.kind === "result");
  if (!found) return { tool: "reminders__search_reminders", args: { query: thing } };
  if (found.data.value.items.length) return { tool: "wait" };
  return { tool: "propose", args: { text: `Add a reminder to collect your ${thing} by ${day}?` } };
}

const server = createServer(async (request, response) => {
  const chunks = [];
  for await (const chunk of request) chunks.push(chunk);
  const { session, role, since, events } = JSON.parse(Buffer.concat(chunks));
  const key = `${session} ${role}`;
  const known = histories.get(key) ?? [];
  if (known.length < since) return response.writeHead(409).end(); // as after a restart
  histories.set(key, [...known.slice(0, since), ...events]);
  response.writeHead(200, { "Content-Type": "application/json" });
  response.end(JSON.stringify({ calls: [decide(role, histories.get(key))] }));
});
server.listen(Number(process.argv[2] ?? 8000), "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${server.address().port}/`));
