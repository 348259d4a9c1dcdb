// How the solver's answers look: a ladder, why there is none, or what is wrong with the question.

import { VOCABULARIES, api, counted } from "./api.js";
import { isClean, vocabulary } from "./choices.js";
import { diagram } from "./diagram.js";
import { meaningsOf, tappable } from "./meanings.js";
import { askAgain, avoided, chip, heading, struckOut } from "./parts.js";
import { address, button, copy, el, go, ladderList, listIn, query, tiles } from "./shared.js";
import { letters, stepBetween } from "./spelling.js";
import { sayList } from "./wording.js";

const CARROLLS_PAIRS = [
  { start: "head", end: "tail" },
  { start: "wheat", end: "bread" },
  { start: "black", end: "white" },
];
const EXAMPLE_LENGTH = 4;
const MOST_WORDS_NAMED = 3;
const FURTHER_MOVES = {
  add: "adds a letter",
  remove: "removes a letter",
  rearrange: "rearranges the letters",
};

/** Carroll's own pairs if this index can solve any, and otherwise some of its own puzzles. */
export async function examples(about) {
  const tried = await Promise.all(
    CARROLLS_PAIRS.map((pair) => api("solve", { ...pair, clean: true })),
  );
  let pairs = tried.filter((found) => found.ladder);
  let lead = "Lewis Carroll set these in 1879:";
  if (!pairs.length && about.lengths) {
    const offBy = (row) => Math.abs(row.length - EXAMPLE_LENGTH);
    const nearest = [...about.lengths].sort((a, b) => offBy(a) - offBy(b))[0];
    const made = await api("puzzle", { length: nearest.length, count: 3, steps: "2-6", seed: 1 });
    pairs = made.puzzles ?? [];
    lead = "Try:";
  }
  const offers = pairs.map(({ start, end }) =>
    chip(`${start} to ${end}`, { start, end, avoid: null, between: null, rungs: null }),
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
  });
}

/** A ladder whose `marked` words each get a star. Rungs that are `fixed` cannot be struck out. */
async function ladderView(ladder, { title, marked, tag = "unfamiliar", fixed = [] }) {
  const meanings = await meaningsOf(ladder);
  const rows = ladder.map((word, at) => {
    const isEnd = at === 0 || at === ladder.length - 1;
    const { control, place } = tappable(tiles(word, ladder[at - 1]), meanings.get(word));
    const number = el("span", { class: "number", "aria-hidden": "true" }, at > 0 && `${at}`);
    const row = el("div", { class: "row" }, number, control);
    if (marked.includes(word)) {
      control.after(el("span", { class: "tag", role: "img", "aria-label": tag }, "*"));
    }
    if (!isEnd && !fixed.includes(word)) row.append(strikeButton(word));
    return el("li", { class: isEnd && "end", "data-word": word }, row, place);
  });
  const section = el("section", { class: "shown" });
  if (title) section.append(el("h3", {}, title));
  section.append(ladderList(ladder, title ?? "The ladder", rows));
  return section;
}

/** What the marks in these ladders mean. */
function legend(views, starMeans = "a word that not everyone knows") {
  const sentences = [];
  if (views.querySelector("button.word")) sentences.push("Tap a word for its meaning.");
  if (views.querySelector(".strike")) sentences.push("✕ strikes a word out, to go around it.");
  if (views.querySelector(".tag")) sentences.push(`* marks ${starMeans}.`);
  return el("p", { class: "legend quiet small" }, sentences.join(" "));
}

/** The link to play a pair. If a plainer ladder is shown, that one makes par. */
function sharing({ start, end, steps, plainer }, unfamiliar) {
  const rules = { start, end, words: vocabulary(), allow: address().allow, avoid: avoided() };
  const linkTo = (more) => new URL(`play?${query({ ...rules, ...more })}`, location).href;
  const link = linkTo(plainer && { par: "familiar", also: unfamiliar });
  const copied = el("span", { role: "status", class: "quiet" });
  return el(
    "p",
    { class: "actions" },
    button("Copy a link to it as a puzzle", () => copy(link, copied)),
    el("a", { href: link }, "Play it"),
    plainer && el("a", { href: linkTo() }, `Try for ${counted(steps, "step")}`),
    copied,
  );
}

/** A sentence on the moves that these ladders make besides changing a letter, if they make any. */
function furtherMoves(ladders) {
  const moveOf = (word, at, ladder) => at > 0 && stepBetween(ladder[at - 1], word)?.move;
  const used = new Set(ladders.flatMap((ladder) => ladder.map(moveOf)));
  const names = Object.keys(FURTHER_MOVES).filter((move) => used.has(move));
  if (!names.length) return null;
  return ` Besides changing a letter, this answer ${sayList(names.map((move) => FURTHER_MOVES[move]))}.`;
}

function howMany({ steps, count }, filling) {
  if (!steps) return "The start and end are the same word.";
  if (count === 1) return filling ? "No other ladder fits." : "No other ladder is as short.";
  let many = count?.toLocaleString("en") ?? "Very many";
  if (count > Number.MAX_SAFE_INTEGER) many = `About ${count.toPrecision(3)}`;
  return `${many} ladders ${filling ? "fit" : "are this short"}.`;
}

/** An answer names the plainer ladder's words, but a second question finds which are unfamiliar. */
async function unfamiliarInPlainer({ start, end }) {
  const { allow, avoid } = address();
  const rules = { words: vocabulary(), allow, avoid, clean: isClean(), plainest: true };
  return (await api("solve", { start, end, ...rules })).unfamiliar ?? [];
}

/** A sentence that is true of every shortest ladder. */
function whyTwo({ unfamiliar, plainer, ladder, count }) {
  let fault = "No ladder this short keeps to familiar words";
  if (count === 1 && unfamiliar.length > MOST_WORDS_NAMED) {
    fault = `The shortest ladder needs ${unfamiliar.length} words that not everyone knows`;
  } else if (count === 1 && unfamiliar.length > 0) {
    fault = `The shortest ladder needs ${sayList(unfamiliar)}, which not everyone knows`;
  } else if (count === 1) {
    fault = "The shortest ladder has a rude word";
  }
  const more = counted(plainer.length - ladder.length, "step");
  return `${fault}, so here too is a plainer one that is ${more} longer.`;
}

export async function solved(found, filling) {
  const { start, end, steps, count, plainer } = found;
  const shortest = await ladderView(found.ladder, {
    title: plainer ? `Shortest: ${counted(steps, "step")}` : null,
    marked: found.unfamiliar,
    fixed: listIn(address().between?.toLowerCase()),
  });
  const views = el("div", { class: "views" }, shortest);
  const unfamiliar = plainer ? await unfamiliarInPlainer(found) : [];
  if (plainer) {
    const title = `Plainer: ${counted(plainer.length - 1, "step")}`;
    views.append(await ladderView(plainer, { title, marked: unfamiliar }));
  }
  if (count !== 1 && found.ladders.length > 1) {
    views.append(diagram(filling ? "The ladders that fit" : "The shortest ladders", found));
  }
  const makesAPuzzle = steps > 1 && !filling;
  return [
    heading(`${start} to ${end} in ${counted(steps, "step")}`),
    el(
      "p",
      {},
      howMany(found, filling),
      plainer && ` ${whyTwo(found)}`,
      furtherMoves([found.ladder, plainer ?? []]),
    ),
    legend(views),
    struckOut(),
    views,
    makesAPuzzle && sharing(found, unfamiliar),
    clearRungs(),
  ];
}

const clearRungs = () =>
  address().between && el("p", {}, chip("Clear the rungs between", { between: null }));

export async function unsolved(
  { start, end, reasons, bridge, bridge_words: words, rare },
  filling,
) {
  const parts = [
    heading(filling ? "No ladder fits" : `No ladder from ${start} to ${end}`),
    reasons.map((reason) => el("p", { class: "quiet" }, reason)),
    struckOut(),
    clearRungs(),
  ];
  if (bridge) {
    const steps = counted(bridge.length - 1, "step");
    const view = await ladderView(bridge, { marked: rare, tag: "rarer", fixed: bridge });
    parts.push(
      el("p", {}, `With ${VOCABULARIES[words]} there is one, of ${steps}.`),
      el("p", {}, askAgain(`Allow ${VOCABULARIES[words]}`, { words, offensive: null })),
      legend(view, "a word outside those that you chose"),
      view,
    );
  }
  return parts;
}

/** Suggestions for whichever ends are not words. They suit the length of an end that is one. */
async function slips(ends) {
  const names = ["start", "end"];
  const looked = await Promise.all(names.map((name) => api("suggest", { word: ends[name] })));
  const wrong = names.filter((_, at) => looked[at].known === false);
  const right = names.find((name) => !wrong.includes(name));
  const anyLength = !right || listIn(address().allow).includes("add-remove");
  const length = anyLength ? null : letters(ends[right]).length;

  async function offer(name) {
    const { suggestions = [] } = await api("suggest", { word: ends[name], length });
    const offers = suggestions.map((close) => chip(close, { [name]: close }));
    return [
      el("p", {}, `“${ends[name]}” is not in this word list.`),
      offers.length > 0 && el("p", { class: "actions" }, "Did you mean", offers),
    ];
  }
  return Promise.all(wrong.map(offer));
}

export async function refused({ status, message, start, end }, filling, about) {
  const differ = status === "different_lengths";
  if ((differ || status === "unknown_word") && !filling && start && end) {
    const offers = await slips({ start, end });
    if (offers.length) return [heading("Not a word here"), offers, struckOut()];
  }
  // The server's advice about lengths is for the command line. Here it is a button.
  const reason = message.replace(/, unless you --allow .*/, ".");
  const remedies = [];
  if (differ && about.moves?.length > 0) {
    const allow = [...listIn(address().allow), "add-remove"];
    remedies.push(chip("Allow adding and removing letters", { allow }));
  }
  return [
    heading(differ && !filling ? "Different lengths" : "That didn’t work"),
    el("p", {}, reason),
    el("p", { class: "actions" }, remedies),
    clearRungs(),
    struckOut(),
  ];
}
