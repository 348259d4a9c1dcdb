// Playing one puzzle: the ladder so far, moves, hints and giving up. All is judged in the browser.

import { today, yesterday } from "./days.js";
import { ending } from "./ending.js";
import { focusEntry, refuse, resetEntry, startEntry } from "./entry.js";
import { drawKeyboard } from "./keyboard.js";
import { hintCaveats, howFarBack, refusal, rulesOf, whereToLook } from "./messages.js";
import { closePanel } from "./panels.js";
import { recordResult, resultOf, saveGames, savedGame, wasBegun } from "./saved.js";
import { address, byId, el, ladderList, tiles } from "./shared.js";
import { last, letters } from "./spelling.js";
import { recall, remember } from "./storage.js";
import { say } from "./wording.js";

const HINTS_A_RUNG = 2; // where to look, and then the word. Asking again costs nothing.

/**
 * What is saved of one attempt at a puzzle.
 * @typedef {object} Game
 * @property {string} id the puzzle's
 * @property {string[]} words the player's ladder, from the start
 * @property {number} hints how many they took in all
 * @property {number} asked how many times they have asked about the next rung
 * @property {boolean} [began] even if every rung has since been undone
 * @property {boolean} [clued] they were shown a clue
 * @property {boolean} [retried]
 * @property {boolean} [gaveUp]
 * @property {boolean} [late] it does not count for the streak
 * @property {Game} [first] the game that counts, once they try a day's puzzle again
 * @property {import("./saved.js").Result} [result] a day's result, whose ladder is not here
 * @property {object} [link] the address of a puzzle that is not a day's
 */

/** @type {?import("./puzzles.js").Puzzle} */
let puzzle = null;
/** @type {?Game} */
let game = null;
let isStuck = false; // the clue's line says that there is no way on

const solved = () => last(game.words) === puzzle.end;
const finished = () => solved() || Boolean(game.gaveUp || game.result);
const begun = () => game.words.length > 1;

export const isUnderWay = () => game !== null && begun() && !finished();

function tell(message, mood = "") {
  byId("play-status").textContent = message;
  byId("play-status").className = mood;
  byId("clue").hidden = isStuck && mood !== ""; // or a dead end would be announced twice
  askToGiveUp(false);
  closePanel();
  showRow();
}

function showRow() {
  byId("goal").scrollIntoView({ block: "nearest" });
  byId("turn").scrollIntoView({ block: "nearest" });
}

/** All rows have tiles of one size, which suits the longest. */
function fitTiles(boxesTyped) {
  const lengths = [...game.words, puzzle.end].map((word) => letters(word).length);
  byId("table").style.setProperty("--letters", Math.max(boxesTyped, ...lengths));
}

function drawClue() {
  byId("clue").textContent = "";
  byId("clue").hidden = false;
  isStuck = false;
  if (finished() || !byId("clues").checked || byId("clue-switch").hidden) return;
  const way = puzzle.referee.wayOn(game.words);
  if (!way) {
    isStuck = true;
    byId("clue").textContent = howFarBack(puzzle.referee, game.words);
    return;
  }
  const clue = puzzle.clueFor(way[0]);
  byId("clue").textContent = clue ? say("play.clue", { clue }) : say("play.no_clue");
  if (clue) game.clued = true;
}

function draw() {
  const { words } = game;
  const rows = words.map((word, at) => {
    const isEnd = at === 0 || word === puzzle.end;
    const row = el("li", { class: isEnd && "end", "data-word": word }, tiles(word, words[at - 1]));
    row.style.setProperty("--row", at);
    return row;
  });
  byId("board").replaceChildren(ladderList([...words, puzzle.end], say("play.ladder"), rows));
  byId("board").classList.remove("won");
  const goalLabel = el("span", { class: "unseen" }, `${say("play.goal")} `);
  byId("goal").replaceChildren(goalLabel, ...tiles(puzzle.end));
  for (const id of ["turn", "goal", "dock"]) byId(id).hidden = finished();
  byId("undo").disabled = !begun();
  byId("give-up").hidden = Boolean(game.first);
  byId("my-result").hidden = !game.first;
  byId("ending").replaceChildren(...(finished() ? ending(puzzle, game, tryAgain) : []));
  resetEntry(last(words));
  drawClue();
}

/** A game's result, less whether it was late; or null if it is not finished. */
function scoreOf({ words, gaveUp, result }) {
  if (last(words) === puzzle.end) return { over: words.length - 1 - puzzle.par };
  return result ?? (gaveUp ? { gaveUp } : null);
}

/** The saved game of the puzzle, made to agree with any result that its day has in the record. */
function loadGame() {
  const fresh = { id: puzzle.id, words: [puzzle.start], hints: 0, asked: 0 };
  const saved = savedGame(puzzle.id) ?? fresh;
  const result = puzzle.day && resultOf(puzzle.day);
  if (!result) return saved;
  const score = scoreOf(saved.first ?? saved);
  const agrees =
    score && !score.gaveUp === !result.gaveUp && (result.over ?? score.over) === score.over;
  if (agrees) return saved;
  const recorded = { ...fresh, result };
  const isHalfPlayed = saved.words.length > 1 && !scoreOf(saved);
  return isHalfPlayed ? { ...saved, retried: true, first: recorded } : recorded;
}

/** Only what the player does is saved, so that a tab left open cannot undo another's moves. */
function saveAndRedraw() {
  if (puzzle.day && finished()) {
    const late = Boolean(game.late) || puzzle.day < yesterday();
    recordResult(puzzle.day, { ...scoreOf(game), late });
  }
  if (!puzzle.day) game.link = address();
  draw();
  saveGames([game]);
}

/** The focus must not go to a button: a player who goes on typing would press it with Enter. */
function showEnding() {
  closePanel();
  const heading = byId("ending").querySelector("h2");
  heading.focus({ preventScroll: true });
  byId("ending").scrollIntoView({ block: "nearest" });
  heading.scrollIntoView({ block: "nearest" });
}

function addRung(text) {
  const { referee, end } = puzzle;
  const word = puzzle.spelt(text);
  if (!word || finished()) return;
  const fault = referee.fault(game.words, word);
  if (fault) {
    refuse();
    tell(refusal(referee, fault, last(game.words), word), "wrong");
    return;
  }
  game.began = true;
  game.words.push(word);
  if (referee.isStep(word, end)) game.words.push(end); // the last step need not be typed
  game.asked = 0;
  saveAndRedraw();

  if (solved()) {
    byId("board").classList.add("won");
    showEnding();
  } else if (referee.distance(game.words, referee.accept) === null) {
    tell(say("play.dead_end", { word }), "wrong");
  } else {
    tell(say("play.so_far", { n: game.words.length - 1 }));
  }
}

/** First where to look, and then the word itself. */
function giveHint() {
  const way = puzzle.referee.wayOn(game.words);
  focusEntry();
  if (game.asked < (way ? HINTS_A_RUNG : 1)) game.hints += 1;
  game.asked += 1;
  saveGames([game]);
  if (!way) {
    tell(howFarBack(puzzle.referee, game.words), "hint");
    return;
  }
  const [word] = way;
  const advice = game.asked > 1 ? say("hint.word", { word }) : whereToLook(last(game.words), word);
  const caveats = hintCaveats(puzzle.referee, game.words);
  tell([say("hint.to_go", { n: way.length }), advice, ...caveats].join(" "), "hint");
}

function undo() {
  if (!begun()) return;
  game.words.pop();
  game.asked = 0;
  saveAndRedraw();
  focusEntry();
  tell(say("play.back_to", { word: last(game.words) }));
}

/** Deleting in an empty row takes the last rung back to be edited, so none is lost at a stroke. */
function reopenRung() {
  if (!begun()) return;
  const word = last(game.words);
  undo();
  resetEntry(last(game.words), word);
}

/** A hint is still true while its word is being typed. Any other message has lost its cause. */
function rowEdited() {
  const status = byId("play-status");
  if (status.className === "hint") tell(status.textContent, "hint");
  else tell("");
}

function askToGiveUp(asking) {
  byId("tools").hidden = asking;
  byId("really").hidden = !asking;
}

function keepPlaying() {
  tell("");
  focusEntry();
}

function giveUp() {
  game.gaveUp = true;
  saveAndRedraw();
  showEnding();
}

/** A day's first game is its result, so that is put by. */
function tryAgain() {
  const first = puzzle.day ? (game.first ?? game) : undefined;
  const again = { words: [puzzle.start], asked: 0, gaveUp: false, result: undefined };
  game = { ...game, ...again, retried: true, first };
  saveAndRedraw();
  focusEntry();
  tell("");
}

function backToResult() {
  game = game.first;
  saveAndRedraw();
  showEnding();
}

/** Take up the moves that were made in another tab, and results that came by code. */
function catchUp() {
  if (!puzzle) return;
  const before = game;
  game = loadGame();
  game.late ??= before.late;
  const looksTheSame = game.words.join() === before.words.join() && !game.first === !before.first;
  if (looksTheSame && !finished()) return;
  byId("play-status").textContent = "";
  draw();
}

/** A day counts for the streak if it was begun on the day, and is finished by the end of the next. */
function isLate() {
  if (!puzzle.day || puzzle.day === today()) return false;
  const result = resultOf(puzzle.day);
  if (result) return Boolean(result.late);
  return Boolean(game.late) || !wasBegun(game) || puzzle.day < yesterday();
}

/** Lay out a puzzle with the player's game of it, or with null, clear the table. */
export function setTable(found) {
  puzzle = found;
  game = null;
  byId("table").hidden = !puzzle;
  byId("dock").hidden = !puzzle;
  byId("rules").textContent = "";
  if (!puzzle) return;

  game = loadGame();
  game.late = isLate();
  const { words } = puzzle.referee;
  byId("rules").textContent = rulesOf(puzzle, game);
  byId("clue-switch").hidden = words.clues.size === 0 && !puzzle.answer?.some(puzzle.clueFor);
  byId("play-status").textContent = "";
  byId("play-status").className = "";
  askToGiveUp(false);
  drawKeyboard(words);
  draw();
  if (isUnderWay() || (!finished() && !document.body.classList.contains("has-panel"))) showRow();
  // Where the device's own keyboard is used, the focus would bring it up over the puzzle.
  if (byId("rung").inputMode === "none") focusEntry();
}

export function startTable() {
  startEntry({ onWord: addRung, onEdit: rowEdited, onEmptyDelete: reopenRung, onResize: fitTiles });
  byId("hint").addEventListener("click", giveHint);
  byId("undo").addEventListener("click", undo);
  byId("give-up").addEventListener("click", () => {
    const endsStreak = puzzle.day && !game.late;
    tell(say(endsStreak ? "play.give_up_streak" : "play.really_give_up"));
    askToGiveUp(true);
    byId("keep-playing").focus();
  });
  byId("show-answer").addEventListener("click", giveUp);
  byId("keep-playing").addEventListener("click", keepPlaying);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && byId("really").offsetParent) keepPlaying();
  });
  byId("my-result").addEventListener("click", backToResult);
  byId("clues").checked = recall("clues", false);
  byId("clues").addEventListener("change", () => {
    remember("clues", byId("clues").checked);
    drawClue();
    saveGames([game]);
    rowEdited();
  });
  addEventListener("storage", catchUp);
  addEventListener("pageshow", catchUp);
  addEventListener("recordchange", catchUp);
}
