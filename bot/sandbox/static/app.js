// The workspace as one person sees it, polled from the sandbox.
import { drawContent } from "./blocks.js";
import { el, refresh } from "./dom.js";
import { Pane } from "./pane.js";

const POLL_MS = 300;
const ERRORS = {
  no_commands_for_outsiders: "People from another company can't use slash commands. Mention the bot instead.",
  dispatch_failed: "The app did not take that. Check the command's name.",
  command_in_thread: "Slash commands don't work in threads. Mention the bot instead.",
  offline: "The demo has stopped. Run hotel-bot demo again.",
};

const $ = (selector) => document.querySelector(selector);
// `awaited` is a message whose thread opens as soon as it has a reply.
const view = { user: "", channel: null, shown: null, thread: null, awaited: null };
let state;
let latestLoad = 0;
let toastTimer;

function toast(code) {
  Object.assign($("#toast"), { textContent: ERRORS[code] ?? `Slack would refuse that: ${code}`, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("#toast").hidden = true), 5000);
}

async function request(path, options) {
  const result = await fetch(path, options).then((response) => response.json(), () => ({ error: "offline" }));
  if (!result.error) return result;
  toast(result.error);
  return null;
}

async function load() {
  const turn = ++latestLoad;
  const loaded = await request(`state?user=${view.user}`);
  if (loaded && turn === latestLoad) {
    state = loaded;
    render();
  }
}

async function post(path, args) {
  const body = JSON.stringify({ user: state.me, channel: view.channel, ...args });
  return request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body });
}

async function send(text, thread_ts) {
  const isCommand = text.startsWith("/");
  if (isCommand && thread_ts) return toast("command_in_thread");
  const result = await post(isCommand ? "command" : "say", { text, thread_ts });
  if (result?.ts && !thread_ts) view.awaited = result.ts;
  await load();
  return result;
}

function go(change) {
  Object.assign(view, { awaited: null }, change);
  document.body.classList.remove("menu-open");
  render();
}

function avatar(id) {
  const { name, kind } = state.users[id];
  return kind === "bot" ? el("img.avatar", { src: "icon.svg", alt: "" }) : el(`span.avatar.${kind}`, {}, name[0]);
}

function drawMessage(message) {
  const { ts, replies } = message;
  const author = state.users[message.user];
  const badge = { bot: "App", outsider: "External", guest: "Guest" }[author.kind];
  const time = new Date(ts * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  const host = {
    users: state.users,
    act: (control) => {
      if (!message.thread_ts) view.awaited = ts;
      return post("act", { ts, control }).then(load);
    },
    search: async (query) => (await post("options", { ts, query }))?.options ?? [],
  };
  const threadLabel = replies ? `${replies} ${replies === 1 ? "reply" : "replies"}` : "Reply in thread";
  return [
    message.visible_to && el("div.only-you", {}, "Only visible to you"),
    avatar(message.user),
    el("div.content", {},
      el("div.byline", {},
        el("b", {}, author.name),
        badge && el("span.badge", {}, badge),
        el("time", {}, time, message.edits && !message.visible_to && " (edited)")),
      drawContent(message, host),
      replies !== undefined && !message.visible_to &&
        el(`button.${replies ? "replies" : "reply"}`, { onclick: () => go({ thread: ts }) }, threadLabel)),
  ];
}

const titleOf = (channel) => (channel.kind === "im" ? state.users[state.bot].name : `# ${channel.name}`);

function drawSidebar() {
  const link = (channel) =>
    el("button", { ariaCurrent: channel.id === view.channel, onclick: () => go({ channel: channel.id, thread: null }) },
      channel.kind === "im" && avatar(state.bot),
      el("span", {}, titleOf(channel)));
  const groupOf = ({ kind, connected_teams }) =>
    kind === "im" ? "Direct messages" : connected_teams.length ? "Shared channels" : "Internal channels";
  return Object.entries(Object.groupBy(state.channels, groupOf)).flatMap(([name, channels]) => [
    el("h2", {}, name),
    ...channels.map(link),
  ]);
}

function drawPeople() {
  const become = (user) => {
    view.user = user;
    load();
  };
  return state.people.map((id) =>
    el("button", { ariaPressed: id === state.me, onclick: () => become(id) }, state.users[id].name));
}

function render() {
  const channel = state.channels.find(({ id }) => id === view.channel) ?? state.channels[0];
  const repliesTo = (ts) => channel.messages.filter((message) => ts && message.thread_ts === ts);
  // A wide screen enters a channel at its latest thread, so that the first thing seen is an answer.
  if (view.shown !== channel.id && matchMedia("(min-width: 1000px)").matches) {
    view.awaited = channel.messages.findLast((message) => message.user !== state.bot && !message.thread_ts)?.ts;
  }
  if (repliesTo(view.awaited).length) Object.assign(view, { thread: view.awaited, awaited: null });
  view.channel = view.shown = channel.id;
  const root = channel.messages.find(({ ts }) => ts === view.thread);
  const outsider = state.users[state.me].kind === "outsider";
  const shared = { draw: drawMessage, mention: `@${state.users[state.bot].name}` };

  refresh($("#people"), state.me, drawPeople);
  refresh($("nav"), [state.channels.map(({ id }) => id), view.channel], drawSidebar);
  refresh($("#channel h2"), channel.id, () => [titleOf(channel)]);
  refresh($("#channel header p"), channel.id, () => [channel.about]);
  refresh($("#thread header p"), channel.id, () => [titleOf(channel)]);
  $("#thread").hidden = !root;
  channelPane.show({
    ...shared,
    place: `${state.me} ${channel.id}`,
    messages: channel.messages
      .filter((message) => !message.thread_ts)
      .map((message) => ({ ...message, replies: repliesTo(message.ts).length })),
    hints: channel.hints.filter((hint) => !(outsider && hint.startsWith("/"))),
    placeholder: `Message ${titleOf(channel)}`,
  });
  threadPane.show({
    ...shared,
    place: `${state.me} ${view.thread}`,
    messages: root ? [root, ...repliesTo(root.ts)] : [],
    hints: channel.thread_hints,
    placeholder: "Reply…",
  });
}

const channelPane = new Pane($("#channel"), (text) => send(text));
const threadPane = new Pane($("#thread"), (text) => send(text, view.thread));
$("#close").onclick = () => go({ thread: null });
$("#menu").onclick = () => document.body.classList.toggle("menu-open");

async function poll() {
  await load().finally(() => setTimeout(poll, POLL_MS));
}
poll();
