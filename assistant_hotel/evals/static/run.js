// One run: its totals, its grid of topics and languages, and a pane of cases.
import { caseCards, changeCards, failed } from "./cases.js";
import { fraction, get, node, say, setup, tone, when } from "./page.js";

function tile(name, tally, colour = tone(tally), note = "") {
  return node("div", { class: `tile ${colour}` },
    node("strong", {}, fraction(tally)), node("span", {}, name), note && node("span", {}, note));
}

function tiles({ total, by_check, model }) {
  const judged = { passed: total.judge_passed, cases: total.cases };
  const notes = [
    total.scored && say("mean", { score: total.mean_score }),
    total.unscored && `${total.unscored} ${say("unscored")}`,
  ];
  return node("div", { class: "tiles" },
    tile(say("all_checks"), total),
    Object.entries(by_check).map(([name, tally]) => tile(name, tally)),
    model && tile(say("judge"), judged, tone(judged) === "good" ? "good" : "warn", notes.filter(Boolean).join(", ")));
}

function grid(run, open) {
  const languages = Object.keys(run.by_language);
  const cell = (topic, language, tally) => {
    if (!tally) return node("td", {});
    const doubted = run.model && tone(tally) === "good" && tally.judge_passed < tally.cases;
    const attributes = {
      class: doubted ? "warn" : tone(tally),
      "aria-label": `${topic ?? say("total")}, ${language}: ${fraction(tally)}`,
      click: () => open(topic, language),
    };
    const score = tally.scored && node("small", {}, ` ${tally.mean_score.toFixed(1)}`);
    return node("td", {}, node("button", attributes, fraction(tally), score));
  };
  const row = ([topic, tallies]) =>
    node("tr", {}, node("th", { scope: "row" }, topic ?? say("total")),
      languages.map((language) => cell(topic, language, tallies[language])));
  const failures = ([, tallies]) => Object.values(tallies).reduce((sum, t) => sum + t.cases - t.passed, 0);
  const worstFirst = Object.entries(run.by_topic).sort((a, b) => failures(b) - failures(a));
  return node("table", {},
    node("thead", {}, node("tr", {}, [say("topic"), ...languages].map((name) => node("th", { scope: "col" }, name)))),
    node("tbody", {}, [[null, run.by_language], ...worstFirst].map(row)));
}

export function drawRun(run, others) {
  const pane = node("section", { id: "cases" });
  const fill = (title, ...content) => pane.replaceChildren(node("h2", {}, title), ...content);
  const note = (text) => node("p", { class: "muted" }, text);

  function showFailures() {
    picker.value = "";
    const results = run.results.filter(failed).sort((a, b) => a.passed - b.passed);
    fill(`${say("failures")} (${results.length})`,
      ...(results.length ? caseCards(results) : [note(say("no_failures"))]));
  }

  function showCell(topic, language) {
    picker.value = "";
    const results = run.results.filter((r) => r.language === language && r.topic === (topic ?? r.topic));
    fill([`${topic ?? say("total")} · ${language}`, node("button", { class: "link", click: showFailures }, say("back"))],
      ...caseCards(results.sort((a, b) => failed(b) - failed(a))));
    pane.scrollIntoView({ block: "nearest" });
  }

  async function showDifference() {
    const other = picker.value;
    if (!other) return showFailures();
    const { changes, ...counts } = await get(`runs/${encodeURIComponent(run.id)}/since/${encodeURIComponent(other)}`);
    if (picker.value !== other) return;
    fill(`${say("difference")} (${changes.length})`, note(say("counts", counts)),
      ...(changes.length ? changeCards(changes) : [note(say("no_difference"))]));
  }

  const picker = node("select", { id: "compare", change: showDifference },
    node("option", { value: "" }, say("no_comparison")),
    others.map((other) => node("option", { value: other.id }, `${when(other)} · ${fraction(other.total)}`)));
  showFailures();
  return [
    node("div", { class: "heading" },
      node("div", {}, node("h2", {}, when(run)), note(setup(run))),
      node("div", {}, node("label", { for: "compare", class: "muted" }, say("compare")), picker)),
    tiles(run),
    node("div", { class: "columns" },
      node("section", {}, node("h2", {}, say("by_topic")), grid(run, showCell)), pane),
  ];
}
