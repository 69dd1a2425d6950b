// What every part of the page needs: the server, the wording, and a way to build elements.

export async function get(path) {
  const response = await fetch(`api/${path}`);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

export const { language, texts, passing } = await get("page");

export const say = (key, values = {}) => texts[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** Children that are strings become text nodes: a question or an answer is never read as markup. */
export function node(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else made.setAttribute(name, value);
  }
  made.append(...children.flat().filter((child) => child));
  return made;
}

export const when = (run) =>
  new Date(run.started_at).toLocaleString(language, { dateStyle: "medium", timeStyle: "medium" });

export const setup = (run) =>
  [run.questions ?? say("pack"), say(run.hotels), run.model ?? say("no_model")].join(" · ");

export const tone = (tally) => (tally.passed === tally.cases ? "good" : "bad");

export const fraction = (tally) => `${tally.passed}/${tally.cases}`;
