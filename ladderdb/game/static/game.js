// The game: the board, what the player types, and hints. Every move is judged here in the browser.

import { ending } from "./ending.js";
import { kindOf, refusal, rulesOf, whereToLook } from "./messages.js";
import { practice, puzzleAt, settings } from "./puzzles.js";
import { recall, recordSolved, remember, saveGame, savedGame, today } from "./saved.js";
import { address, byId, counted, el, go, ladderList, tiles } from "./shared.js";
import { letters } from "./spelling.js";

const MOST_EXTRA_BOXES = 3; // for a word that is typed too long
const HINTS_A_RUNG = 2; // where to look, and then the word. Asking again costs nothing.
const MOST_PLAYED = 300; // practice puzzles that are remembered
const DATE_CHECK_MS = 20_000;

const input = byId("rung");
let puzzle = null;
// What is saved: the player's `words`, how many `hints` they took in all, how many times they have
// `asked` about the next rung, and whether they were `clued` or have `retried`.
let game = null;
let visits = 0; // so that a puzzle that loads late cannot replace a newer one

const solved = () => game.words.at(-1) === puzzle.end;
const begun = () => game.words.length > 1;

function tell(message, mood = "") {
  byId("play-status").textContent = message;
  byId("play-status").className = mood;
  keepInView();
}

/** The row being typed and its message stay above a phone's keyboard. */
function keepInView() {
  if (!byId("turn").hidden) byId("turn").scrollIntoView({ block: "nearest" });
}

function drawTyped() {
  const typed = letters(input.value.trim());
  const caret = letters(input.value.slice(0, input.selectionStart).trim()).length;
  const usual = letters(game.words.at(-1)).length;
  const size = Math.min(Math.max(usual, typed.length), usual + MOST_EXTRA_BOXES);
  const boxes = Array.from({ length: size }, (_, at) =>
    el("span", { class: at === caret && "caret" }, typed[at]),
  );
  const longestOnBoard = byId("board").firstChild.style.getPropertyValue("--letters");
  byId("table").style.setProperty("--letters", Math.max(size, longestOnBoard));
  byId("typed").replaceChildren(...boxes);
}

function drawClue() {
  byId("clue").textContent = "";
  if (solved() || !byId("clues").checked) return;
  const next = puzzle.referee.plainest(game.words)?.[0];
  if (!next) return;
  const clue = puzzle.clueFor(next) ?? "There is no clue for this rung.";
  byId("clue").textContent = `Clue: ${clue}`;
  game.clued = true;
}

function draw() {
  const { words } = game;
  const rows = words.map((word, at) => {
    const isEnd = at === 0 || word === puzzle.end;
    return el("li", { class: isEnd && "end", "data-word": word }, tiles(word, words[at - 1]));
  });
  byId("board").replaceChildren(ladderList([...words, puzzle.end], "Your ladder", rows));
  const goalLabel = el("span", { class: "unseen" }, "The last word is ");
  byId("goal").replaceChildren(goalLabel, ...tiles(puzzle.end));
  for (const id of ["turn", "goal", "tools"]) byId(id).hidden = solved();
  byId("undo").disabled = !begun();
  byId("ending").replaceChildren();
  if (solved()) byId("ending").append(...ending(puzzle, game, restart));
  drawClue();
  drawTyped();
}

/** Only what the player does is saved, so that a tab left open cannot undo another's moves. */
function played() {
  draw();
  saveGame(game);
  remember("unfinished", begun() && !solved() ? { day: today(), link: address() } : {});
}

/** Take up the moves that were made in another tab. */
function catchUp() {
  if (!puzzle) return;
  game = savedGame(puzzle.id) ?? game;
  draw();
}

function addRung(event) {
  event.preventDefault();
  const { referee, end } = puzzle;
  const word = puzzle.spelt(input.value);
  if (!word || solved()) return;
  const fault = referee.fault(game.words, word);
  if (fault) {
    tell(refusal(referee, fault, game.words.at(-1), word), "wrong");
    return;
  }
  game.words.push(word);
  if (referee.isStep(word, end)) game.words.push(end); // the last step need not be typed
  game.asked = 0;
  input.value = "";
  if (solved() && puzzle.day) recordSolved(puzzle.day);
  played();

  if (solved()) {
    // The focus must not go to a button: a player who goes on typing would press it with Enter.
    byId("ending").querySelector("h2").focus();
    return;
  }
  input.focus();
  if (referee.distance(game.words, referee.accept) === null) {
    tell(`${word} is a word, but a dead end. Undo it.`, "wrong");
  } else {
    tell(`${counted(game.words.length - 1, "step")} so far.`);
  }
}

/** First where to look, and then the word itself, unless that is a crude one. */
function giveHint() {
  const { referee } = puzzle;
  const way = referee.plainest(game.words);
  input.focus();
  if (!way) {
    tell("There is no way on from here that a hint can show. Undo a rung.", "wrong");
    return;
  }
  const next = way[0];
  const namesTheWord = game.asked > 0 && !referee.words.isCrude(next);
  if (game.asked < HINTS_A_RUNG) game.hints += 1;
  game.asked += 1;
  saveGame(game);

  const isLongWayRound = way.length > referee.distance(game.words, referee.aim);
  const which = isLongWayRound ? " in well-known words" : "";
  const advice = namesTheWord ? `Try ${next}.` : whereToLook(game.words.at(-1), next);
  tell(`${counted(way.length, "step")} to go${which}. ${advice}`);
}

function undo() {
  if (!begun()) return;
  game.words.pop();
  game.asked = 0;
  played();
  input.focus();
  tell(`Back to ${game.words.at(-1)}.`);
}

/** Backspace in an empty row takes the last rung back to be edited, so none is lost at a stroke. */
function backspace(event) {
  if (event.key !== "Backspace" || event.repeat || input.value || !begun()) return;
  event.preventDefault();
  input.value = game.words.at(-1);
  undo();
}

function restart() {
  game = { ...game, words: [puzzle.start], asked: 0, retried: true };
  played();
  input.focus();
  tell("");
}

function showTrouble(error) {
  byId("trouble").textContent = error.message;
}

/** Show the puzzle that the address asks for. */
async function open() {
  visits += 1;
  const visit = visits;
  const link = address();
  byId("trouble").textContent = "";
  byId("table").setAttribute("aria-busy", "true");
  let found = null;
  try {
    found = await puzzleAt(link);
  } catch (error) {
    if (visit === visits) showTrouble(error);
  }
  if (visit !== visits) return;

  byId("table").removeAttribute("aria-busy");
  byId("table").hidden = !found;
  if (!found) {
    byId("play-title").textContent = "No puzzle";
    byId("kind").textContent = "";
    byId("rules").textContent = "";
    return;
  }
  puzzle = found;
  game = savedGame(puzzle.id) ?? { id: puzzle.id, words: [puzzle.start], hints: 0, asked: 0 };
  byId("play-title").textContent = `${puzzle.start} to ${puzzle.end}`;
  byId("kind").textContent = kindOf(puzzle, link);
  byId("rules").textContent = rulesOf(puzzle);
  byId("daily").hidden = Boolean(puzzle.day);
  byId("clue-switch").hidden =
    puzzle.referee.words.clues.size === 0 && !puzzle.answer?.some(puzzle.clueFor);
  byId("play-status").textContent = "";
  input.value = "";
  draw();
  // On a phone, the focus would bring up the keyboard before the player has seen the puzzle.
  if (!solved() && matchMedia("(pointer: fine)").matches) input.focus({ preventScroll: true });
}

async function startPractice(event) {
  event.preventDefault();
  const length = byId("length").value;
  const difficulty = byId("difficulty").value;
  remember("practice", { length, difficulty });
  byId("table").setAttribute("aria-busy", "true");
  try {
    const link = await practice(length, difficulty, recall("played", []));
    const pairs = [`${link.start} ${link.end}`, ...recall("played", [])];
    remember("played", pairs.slice(0, MOST_PLAYED));
    go(link, { keep: false });
    scrollTo(0, 0);
  } catch (error) {
    byId("table").removeAttribute("aria-busy");
    showTrouble(error);
    byId("trouble").scrollIntoView({ block: "nearest" });
  }
}

function offerPractice({ practice: lengths }) {
  const chosen = recall("practice", { length: 4, difficulty: "medium" });
  for (const length of lengths) {
    const selected = length === Number(chosen.length);
    byId("length").append(new Option(`${length} letters`, length, selected, selected));
  }
  byId("difficulty").value = chosen.difficulty;
  byId("practice").hidden = lengths.length === 0;
}

/**
 * After midnight the new puzzle is offered. It opens by itself only for a player who is coming back
 * to the tab, and has no game in progress.
 */
function watchTheDate({ returning }) {
  if (!puzzle?.day || puzzle.day === today()) return;
  byId("daily").hidden = false;
  if (returning && (solved() || !begun())) open();
}

/** A link to the plain address, such as the Play tab, carries on with a game begun today. */
function arrive() {
  const unfinished = recall("unfinished", {});
  const cameByLink = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (cameByLink && !location.search && unfinished.day === today() && unfinished.link.start) {
    go(unfinished.link, { replace: true });
  } else {
    open();
  }
}

byId("turn").addEventListener("submit", addRung);
input.addEventListener("input", () => {
  drawTyped();
  keepInView();
});
input.addEventListener("keydown", backspace);
input.addEventListener("keyup", drawTyped);
byId("hint").addEventListener("click", giveHint);
byId("undo").addEventListener("click", undo);
byId("clues").checked = recall("clues", false);
byId("clues").addEventListener("change", () => {
  remember("clues", byId("clues").checked);
  played();
});
byId("practice").addEventListener("submit", startPractice);
byId("daily").addEventListener("click", () => go({ daily: 1 }, { keep: false }));
visualViewport?.addEventListener("resize", () => {
  if (document.activeElement === input) keepInView();
});
addEventListener("popstate", open);
addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", () => watchTheDate({ returning: !document.hidden }));
setInterval(() => watchTheDate({ returning: false }), DATE_CHECK_MS);

arrive();
settings().then(offerPractice, showTrouble);
