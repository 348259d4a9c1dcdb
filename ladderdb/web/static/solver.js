// The solver's answer: a ladder, why there is none, or what is wrong with the question.

import { showChoices, startChoices, vocabulary } from "./choices.js";
import { diagram } from "./diagram.js";
import { tappable } from "./meanings.js";
import { VOCABULARIES, address, api, button, byId, copy, counted, el, go, ladderList, listIn, query, tiles } from "./shared.js";
import { letters } from "./spelling.js";

const MOST_LADDERS = 200;
const CARROLLS = [["head", "tail"], ["wheat", "bread"], ["black", "white"]];
const result = byId("result");
let drawn = null;
let about = {};

const avoided = () => listIn(address().avoid);
const heading = (text) => el("h2", { tabindex: -1 }, text);
const chip = (label, changes, more) => button(label, () => go(changes), { class: "chip", ...more });

async function draw() {
  const { start = "", end = "", avoid, allow, between = "" } = address();
  const rules = { words: vocabulary(), allow, avoid };
  const wanted = JSON.stringify([start, end, between, rules]);
  if (wanted === drawn) return;
  showChoices();
  drawn = wanted;
  document.title = start && end ? `${start} to ${end} · ladderdb` : "ladderdb";
  const focused = [...result.querySelectorAll(".strike")].indexOf(document.activeElement);
  const hadFocus = result.contains(document.activeElement);
  // The old answer keeps its place on the page, but is plainly no longer the answer.
  result.inert = result.ariaBusy = Boolean(start && end);
  byId("solve-status").textContent = start && end ? "Working…" : "";

  const [view, said] = start && end ? await answer(start, end, listIn(between), rules) : [await examples(), ""];
  if (wanted !== drawn) return;
  if (said === undefined) drawn = null; // the server was away, so asking again is worthwhile
  result.replaceChildren(view);
  result.inert = result.ariaBusy = false;
  byId("solve-status").textContent = said ?? "The server did not answer.";
  // The button that was pressed is gone, so the keyboard carries on from the same height.
  const strikes = [...result.querySelectorAll(".strike")];
  const next = (focused >= 0 && strikes[Math.min(focused, strikes.length - 1)]) || result.querySelector("h2");
  if (hadFocus) next?.focus({ preventScroll: next.matches(".strike") });
}

async function answer(start, end, between, rules) {
  const filling = between.length > 0 || /[?_.]/.test(start + end);
  const asked = filling ? { slots: [start, ...between, end] } : { start, end };
  const found = await api(filling ? "fill" : "solve", { ...asked, ...rules, limit: MOST_LADDERS });
  const view = { ok: solved, no_ladder: unsolved }[found.status] ?? refused;
  const said = found.ladder ? `${counted(found.steps, "step")}: ${found.ladder.join(", ")}` : found.message;
  return [el("div", { class: "card result" }, await view(found, filling)), found.status && said];
}

/** Carroll's own, where this word list can do them. */
async function examples() {
  const tried = await Promise.all(CARROLLS.map(([start, end]) => api("solve", { start, end })));
  let [pairs, lead] = [tried.filter((found) => found.ladder), "Lewis Carroll set these in 1879:"];
  if (!pairs.length && about.lengths) {
    const [{ length }] = about.lengths.toSorted((a, b) => Math.abs(a.length - 4) - Math.abs(b.length - 4));
    [pairs, lead] = [(await api("puzzle", { length, count: 3, steps: "2-6", seed: 1 })).puzzles ?? [], "Try:"];
  }
  const offers = pairs.map(({ start, end }) => chip(`${start} to ${end}`, { start, end, avoid: null, between: null }));
  return el("p", { class: "examples quiet" }, offers.length > 0 && [lead, offers]);
}

function strike(word) {
  // The second half of a double click would land on whichever word has taken this one's place.
  const onclick = (event) => event.detail < 2 && go({ avoid: [...avoided(), word] });
  return button("✕", onclick, { class: "strike", "aria-label": `Strike out ${word}`, title: `Strike out ${word} and go around it` });
}

function shown(title, ladder, marked, tag, fixed = []) {
  const rows = ladder.map((word, at) => {
    const end = at === 0 || at === ladder.length - 1;
    const [control, meaning] = tappable(word, tiles(word, ladder[at - 1]));
    const label = marked.includes(word) && el("span", { class: "tag" }, tag);
    const number = el("span", { class: "number", "aria-hidden": "true" }, at > 0 && `${at}`);
    const striking = !end && fixed && !fixed.includes(word) && strike(word);
    return el("li", { class: end && "end", "data-word": word }, el("div", { class: "row" }, number, control, striking, label), meaning);
  });
  const legend = marked.length > 0 && el("p", { class: "legend quiet small", "aria-hidden": "true" }, `* ${tag}`);
  return el("section", { class: "shown" }, title && el("h3", {}, title), ladderList(ladder, title || "The ladder", rows), legend);
}

function struckOut() {
  const restore = (word) => chip(el("s", {}, word), { avoid: avoided().filter((other) => other !== word) }, { "aria-label": `Allow ${word} again`, title: `Allow ${word} again` });
  return avoided().length > 0 && el("p", { class: "actions" }, "Struck out:", avoided().map(restore));
}

function sharing(start, end) {
  const link = new URL(`play?${query({ start, end, words: vocabulary(), allow: address().allow, avoid: avoided() })}`, location).href;
  const copied = el("span", { role: "status", class: "quiet" });
  return el("p", { class: "actions" }, button("Copy a link to it as a puzzle", () => copy(link, copied)), el("a", { href: link }, "Play it"), copied);
}

async function solved({ start, end, steps, count, ladder, ladders, unfamiliar, plainer }, filling) {
  const many = count > Number.MAX_SAFE_INTEGER ? `About ${count.toPrecision(3)}` : (count?.toLocaleString("en") ?? "Very many");
  const [one, several] = filling ? ["No other ladder fits.", "fit"] : ["No other ladder is as short.", "are this short"];
  const others = steps ? (count === 1 ? one : `${many} ladders ${several}.`) : "The start and end are the same word.";
  const { allow, avoid, between } = address();
  const plainest = plainer && (await api("solve", { start, end, words: vocabulary(), allow, avoid, plainest: true }));
  return [
    heading(`${start} to ${end} in ${counted(steps, "step")}`),
    el("p", { class: "quiet" }, `${others} Tap a word for its meaning.`),
    struckOut(),
    el(
      "div",
      { class: "views" },
      shown(plainer && `Shortest: ${counted(steps, "step")}`, ladder, unfamiliar, "unfamiliar", listIn(between?.toLowerCase())),
      plainer && shown(`Plainer: ${counted(plainer.length - 1, "step")}`, plainer, plainest.unfamiliar ?? [], "unfamiliar"),
      count !== 1 && diagram(ladders, count, result.clientWidth),
    ),
    steps > 1 && !filling && sharing(start, end),
  ];
}

function unsolved({ start, end, reasons, bridge, bridge_words: words, rare }, filling) {
  const wider = bridge && [
    el("p", {}, `With ${VOCABULARIES[words]} there is one, of ${counted(bridge.length - 1, "step")}.`),
    el("p", {}, button(`Allow ${VOCABULARIES[words]}`, () => go({ words, offensive: null }), { class: "primary" })),
    shown("", bridge, rare, "rarer", null),
  ];
  const why = reasons.map((reason) => el("p", { class: "quiet" }, reason));
  return [heading(filling ? "No ladder fits" : `No ladder from ${start} to ${end}`), why, struckOut(), wider];
}

/** Either end may be the slip, so each gets suggestions that would suit the other. */
async function refused({ status, message, start, end }, filling) {
  const allow = listIn(address().allow);
  const doubts = start && end && !filling && ["unknown_word", "different_lengths"].includes(status) ? [["start", start, end], ["end", end, start]] : [];
  const slips = await Promise.all(
    doubts.map(async ([name, word, other]) => {
      const length = allow.includes("add-remove") ? null : letters(other).length;
      const { known = true, suggestions = [] } = await api("suggest", { word, length });
      const offers = suggestions.map((close) => chip(close, { [name]: close }));
      return !known && [el("p", {}, `“${word}” is not in this word list.`), offers.length > 0 && el("p", { class: "actions" }, "Did you mean", offers)];
    }),
  );
  if (slips.some(Boolean)) return [heading("Not a word here"), slips, struckOut()];
  if (status !== "different_lengths") return [heading("That didn’t work"), el("p", {}, message), struckOut()];
  const joining = button("Allow adding and removing letters", () => go({ allow: [...allow, "add-remove"] }), { class: "primary" });
  return [heading("Different lengths"), el("p", {}, "Changing letters keeps a word the same length."), about.moves?.length > 0 && el("p", {}, joining)];
}

/** On a phone the form fills the screen, and the answer would arrive out of sight. */
function reveal() {
  const hidden = result.getBoundingClientRect().top > innerHeight - 160;
  if (hidden && !byId("form-fault").textContent) result.scrollIntoView();
}

export function startSolver(info) {
  about = info;
  startChoices(info);
  let drawing = draw();
  addEventListener("popstate", () => (drawing = draw()));
  byId("solve-form").addEventListener("submit", () => drawing.then(reveal));
}
