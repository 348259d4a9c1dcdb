// How the solver's answers look: a ladder, why there is none, or what is wrong with the question.

import { vocabulary } from "./choices.js";
import { diagram } from "./diagram.js";
import { tappable } from "./meanings.js";
import {
  VOCABULARIES,
  address,
  api,
  button,
  copy,
  counted,
  el,
  go,
  ladderList,
  listIn,
  query,
  tiles,
} from "./shared.js";
import { letters } from "./spelling.js";

const CARROLLS_PAIRS = [
  { start: "head", end: "tail" },
  { start: "wheat", end: "bread" },
  { start: "black", end: "white" },
];
const EXAMPLE_LENGTH = 4;

const avoided = () => listIn(address().avoid);
const heading = (text) => el("h2", { tabindex: -1 }, text);
const chip = (label, changes, more) => button(label, () => go(changes), { class: "chip", ...more });

/** A main button that asks again, with these changes to the question. */
function askAgain(label, changes) {
  const control = button(label, () => go(changes), { class: "primary" });
  return el("p", {}, control);
}

/** Carroll's own pairs if this index can solve any, and otherwise some of its own puzzles. */
export async function examples(about) {
  const tried = await Promise.all(CARROLLS_PAIRS.map((pair) => api("solve", pair)));
  let pairs = tried.filter((found) => found.ladder);
  let lead = "Lewis Carroll set these in 1879:";
  if (!pairs.length && about.lengths) {
    const offBy = (row) => Math.abs(row.length - EXAMPLE_LENGTH);
    const nearest = about.lengths.toSorted((a, b) => offBy(a) - offBy(b))[0];
    const made = await api("puzzle", { length: nearest.length, count: 3, steps: "2-6", seed: 1 });
    pairs = made.puzzles ?? [];
    lead = "Try:";
  }
  const offers = pairs.map(({ start, end }) =>
    chip(`${start} to ${end}`, { start, end, avoid: null, between: null }),
  );
  return el("p", { class: "examples quiet" }, offers.length > 0 && [lead, offers]);
}

function strikeButton(word) {
  function strike(event) {
    // The second half of a double click would land on whichever word has taken this one's place.
    if (event.detail < 2) go({ avoid: [...avoided(), word] });
  }
  return button("✕", strike, {
    class: "strike",
    "aria-label": `Strike out ${word}`,
    title: `Strike out ${word} and go around it`,
  });
}

/** A ladder whose `marked` words each get a `tag`. Rungs that are `fixed` cannot be struck out. */
function ladderView(ladder, { title, marked, tag, fixed = [] }) {
  const rows = ladder.map((word, at) => {
    const isEnd = at === 0 || at === ladder.length - 1;
    const { control, place } = tappable(word, tiles(word, ladder[at - 1]));
    const number = el("span", { class: "number", "aria-hidden": "true" }, at > 0 && `${at}`);
    const row = el("div", { class: "row" }, number, control);
    if (!isEnd && !fixed.includes(word)) row.append(strikeButton(word));
    if (marked.includes(word)) row.append(el("span", { class: "tag" }, tag));
    return el("li", { class: isEnd && "end", "data-word": word }, row, place);
  });
  const section = el("section", { class: "shown" });
  if (title) section.append(el("h3", {}, title));
  section.append(ladderList(ladder, title ?? "The ladder", rows));
  if (marked.length) {
    section.append(el("p", { class: "legend quiet small", "aria-hidden": "true" }, `* ${tag}`));
  }
  return section;
}

function struckOut() {
  if (!avoided().length) return null;
  const chips = avoided().map((word) => {
    const others = avoided().filter((other) => other !== word);
    const label = `Allow ${word} again`;
    return chip(el("s", {}, word), { avoid: others }, { "aria-label": label, title: label });
  });
  return el("p", { class: "actions" }, "Struck out:", chips);
}

function sharing(start, end) {
  const rules = { words: vocabulary(), allow: address().allow, avoid: avoided() };
  const link = new URL(`play?${query({ start, end, ...rules })}`, location).href;
  const copied = el("span", { role: "status", class: "quiet" });
  const copyButton = button("Copy a link to it as a puzzle", () => copy(link, copied));
  return el("p", { class: "actions" }, copyButton, el("a", { href: link }, "Play it"), copied);
}

function howMany({ steps, count }, filling) {
  if (!steps) return "The start and end are the same word.";
  if (count === 1) return filling ? "No other ladder fits." : "No other ladder is as short.";
  let many = count?.toLocaleString("en") ?? "Very many";
  if (count > Number.MAX_SAFE_INTEGER) many = `About ${count.toPrecision(3)}`;
  return `${many} ladders ${filling ? "fit" : "are this short"}.`;
}

/** The answer names the plainer ladder's words, but a second question finds which are unfamiliar. */
async function plainerView({ start, end, plainer }) {
  const { allow, avoid } = address();
  const plainest = await api("solve", {
    start,
    end,
    words: vocabulary(),
    allow,
    avoid,
    plainest: true,
  });
  const title = `Plainer: ${counted(plainer.length - 1, "step")}`;
  return ladderView(plainer, { title, marked: plainest.unfamiliar ?? [], tag: "unfamiliar" });
}

export async function solved(found, filling, space) {
  const { start, end, steps, count } = found;
  const shortest = ladderView(found.ladder, {
    title: found.plainer ? `Shortest: ${counted(steps, "step")}` : null,
    marked: found.unfamiliar,
    tag: "unfamiliar",
    fixed: listIn(address().between?.toLowerCase()),
  });
  const views = el("div", { class: "views" }, shortest);
  if (found.plainer) views.append(await plainerView(found));
  if (count !== 1) views.append(diagram(found.ladders, count, space));
  const makesAPuzzle = steps > 1 && !filling;
  return [
    heading(`${start} to ${end} in ${counted(steps, "step")}`),
    el("p", { class: "quiet" }, `${howMany(found, filling)} Tap a word for its meaning.`),
    struckOut(),
    views,
    makesAPuzzle && sharing(start, end),
  ];
}

export function unsolved({ start, end, reasons, bridge, bridge_words: words, rare }, filling) {
  const parts = [
    heading(filling ? "No ladder fits" : `No ladder from ${start} to ${end}`),
    reasons.map((reason) => el("p", { class: "quiet" }, reason)),
    struckOut(),
  ];
  if (bridge) {
    const steps = counted(bridge.length - 1, "step");
    parts.push(
      el("p", {}, `With ${VOCABULARIES[words]} there is one, of ${steps}.`),
      askAgain(`Allow ${VOCABULARIES[words]}`, { words, offensive: null }),
      ladderView(bridge, { marked: rare, tag: "rarer", fixed: bridge }),
    );
  }
  return parts;
}

/** If the "start" or "end" is not a word, suggestions for it that would suit the other end. */
async function slip(which, word, otherEnd) {
  const anyLength = listIn(address().allow).includes("add-remove");
  const length = anyLength ? null : letters(otherEnd).length;
  const { known = true, suggestions = [] } = await api("suggest", { word, length });
  if (known) return null;
  const offers = suggestions.map((close) => chip(close, { [which]: close }));
  return [
    el("p", {}, `“${word}” is not in this word list.`),
    offers.length > 0 && el("p", { class: "actions" }, "Did you mean", offers),
  ];
}

export async function refused({ status, message, start, end }, filling, about) {
  const mayBeASlip = status === "unknown_word" || status === "different_lengths";
  if (mayBeASlip && !filling && start && end) {
    const slips = await Promise.all([slip("start", start, end), slip("end", end, start)]);
    if (slips.some(Boolean)) return [heading("Not a word here"), slips, struckOut()];
  }
  if (status !== "different_lengths") {
    return [heading("That didn’t work"), el("p", {}, message), struckOut()];
  }
  const allow = [...listIn(address().allow), "add-remove"];
  return [
    heading("Different lengths"),
    el("p", {}, "Changing letters keeps a word the same length."),
    about.moves?.length > 0 && askAgain("Allow adding and removing letters", { allow }),
  ];
}
