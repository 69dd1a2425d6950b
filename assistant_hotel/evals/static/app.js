// The list of runs and the button that starts one. The address's fragment names the run on show.
import { fraction, get, language, node, say, setup, tone, when } from "./page.js";
import { drawRun } from "./run.js";

const byId = (id) => document.getElementById(id);
const BUSY_MS = 400;
const IDLE_MS = 3000;

let runs = null;
let shown = null;
let timer;

const chosen = () => runs.find((run) => `#${encodeURIComponent(run.id)}` === location.hash) ?? runs[0];

function link(run) {
  return node("a", { href: `#${encodeURIComponent(run.id)}`, "aria-current": run === chosen() },
    node("strong", {}, when(run)),
    node("span", { class: `badge ${tone(run.total)}` }, fraction(run.total)),
    node("span", { class: "muted" }, setup(run)));
}

async function draw() {
  byId("runs").replaceChildren(node("h2", {}, say("runs")), ...runs.map(link));
  const id = chosen()?.id;
  if (id === shown) return;
  shown = id;
  if (!id) return byId("run").replaceChildren(node("p", { class: "empty" }, say("no_runs")));
  const run = await get(`runs/${encodeURIComponent(id)}`);
  if (shown === id) byId("run").replaceChildren(...drawRun(run, runs.filter((other) => other.id !== id)));
}

async function poll() {
  const state = await get("runs").catch(() => ({ error: say("offline") }));
  Object.assign(byId("error"), { textContent: state.error, hidden: !state.error });
  Object.assign(byId("progress"), { hidden: !state.running, max: state.cases || 1, value: state.done ?? 0 });
  byId("start").disabled = state.running ?? true;
  clearTimeout(timer);
  timer = setTimeout(poll, state.running ? BUSY_MS : IDLE_MS);
  if (!state.runs) return;
  byId("plan").textContent = say(state.running ? "running" : "plan", { ...state, model: state.model ?? say("no_model") });
  if (JSON.stringify(state.runs) !== JSON.stringify(runs)) {
    runs = state.runs;
    shown = null;
    await draw();
  }
}

document.documentElement.lang = language;
document.title = `${say("title")} · assistant-hotel`;
byId("title").textContent = say("title");
byId("start").textContent = say("start");
byId("start").addEventListener("click", async () => {
  byId("start").disabled = true;
  location.hash = ""; // follow the newest run
  await fetch("api/runs", { method: "POST" }).catch(() => {}); // the poll tells what became of it
  await poll();
});
addEventListener("hashchange", draw);
await poll();
