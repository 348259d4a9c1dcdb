// The game: the board, what the player types, and hints. Every move is judged here in the browser.

import { ending } from "./ending.js";
import { practice, puzzleAt, settings } from "./puzzles.js";
import { recall, recordSolved, remember, saveGame, savedGame, today } from "./saved.js";
import { VOCABULARIES, address, byId, counted, el, go, ladderList, tiles } from "./shared.js";
import { letters, stepBetween } from "./spelling.js";

const input = byId("rung");
let puzzle = null;
let game = null; // what is saved: the player's words, and the hints that they took
let visits = 0;

const solved = () => game.words.at(-1) === puzzle.end;

function tell(message, mood = "") {
  Object.assign(byId("play-status"), { textContent: message, className: mood });
  keepInView();
}

/** The row being typed and its message stay above a phone's keyboard. */
function keepInView() {
  if (!byId("turn").hidden) byId("turn").scrollIntoView({ block: "nearest" });
}

function rulesInWords() {
  const { aim, accept, allow, avoid } = puzzle.referee;
  const moves = ["Change", allow.includes("add-remove") && ", add or remove"].filter(Boolean).join("");
  const step = `${moves} one letter at a time${allow.includes("anagram") ? ", or rearrange them" : ""}.`;
  const rungs = accept === "all" ? "Any word in the dictionary counts." : `Only ${VOCABULARIES[accept]} count.`;
  const par = `Par is ${counted(puzzle.par, "step")}${accept === aim || aim === "standard" ? "" : `, in ${VOCABULARIES[aim]}`}.`;
  return [step, accept === "unblocked" ? "Any inoffensive word counts." : rungs, avoid.length && `Not allowed: ${avoid.join(", ")}.`, par]
    .filter(Boolean)
    .join(" ");
}

function drawTyped() {
  const typed = letters(input.value.trim());
  const caret = letters(input.value.slice(0, input.selectionStart).trim()).length;
  const usual = letters(game.words.at(-1)).length;
  const size = Math.min(Math.max(usual, typed.length), usual + 3);
  const boxes = Array.from({ length: size }, (_, at) => el("span", { class: at === caret && "caret" }, typed[at]));
  byId("table").style.setProperty("--letters", Math.max(size, byId("board").firstChild.style.getPropertyValue("--letters")));
  byId("typed").replaceChildren(...boxes);
}

function draw() {
  const { words } = game;
  const row = (word, at) => el("li", { class: (!at || word === puzzle.end) && "end", "data-word": word }, tiles(word, words[at - 1]));
  byId("board").replaceChildren(ladderList([...words, puzzle.end], "Your ladder", words.map(row)));
  byId("goal").replaceChildren(el("span", { class: "unseen" }, "The last word is "), ...tiles(puzzle.end));
  for (const id of ["turn", "goal", "tools"]) byId(id).hidden = solved();
  byId("undo").disabled = words.length < 2;
  byId("ending").replaceChildren(...(solved() ? ending(puzzle, game, restart) : []));
  const next = !solved() && byId("clues").checked && puzzle.referee.plainest(words)?.[0];
  const clue = next && (puzzle.referee.words.clues.get(next) ?? "There is no clue for this rung.");
  byId("clue").textContent = clue ? `Clue: ${clue}` : "";
  if (clue) game.clued = true;
  drawTyped();
}

/** Only what the player does is saved, so that a tab left open cannot undo another's moves. */
function played() {
  draw();
  saveGame(game);
  remember("unfinished", game.words.length > 1 && !solved() ? { day: today(), link: address() } : {});
}

function catchUp() {
  if (!puzzle) return;
  game = savedGame(puzzle.id) ?? game;
  draw();
}

function explain(fault, word) {
  const [{ accept, allow }, before] = [puzzle.referee, game.words.at(-1)];
  const [old, parts] = [letters(before), letters(word)];
  const changed = parts.filter((letter, at) => letter !== old[at]).length;
  let step = `${word} is not one step from ${before}.`;
  if (!allow.length) step = parts.length === old.length ? `That changes ${changed} letters. Change just one.` : `Type ${old.length} letters.`;
  return {
    step: word === before ? `Change a letter of ${before}.` : step,
    unknown: `${word} is not in the word list.`,
    used: `You have used ${word} already.`,
    avoided: `${word} is not allowed in this puzzle.`,
    vocabulary: `${word} is not among the ${accept === "unblocked" ? "inoffensive words" : VOCABULARIES[accept]}.`,
  }[fault];
}

function addRung(event) {
  event.preventDefault();
  const [word, { referee, end }] = [puzzle.spelt(input.value), puzzle];
  if (!word || solved()) return;
  const fault = referee.fault(game.words, word);
  if (fault) return tell(explain(fault, word), "wrong");
  game.words.push(word, ...(word !== end && referee.isStep(word, end) ? [end] : []));
  [input.value, game.asked] = ["", 0];
  if (solved() && puzzle.day) recordSolved(puzzle.day);
  played();
  // Not a button, or a player who goes on to type the last word and Enter would press it.
  if (solved()) return byId("ending").querySelector("h2").focus();
  input.focus();
  if (referee.distance(game.words, referee.accept) === null) return tell(`${word} is a word, but a dead end. Undo it.`, "wrong");
  tell(`${counted(game.words.length - 1, "step")} so far.`);
}

/** First where to look, and then the word itself, unless that is a crude one. */
function giveHint() {
  const { referee } = puzzle;
  const [current, way] = [game.words.at(-1), referee.plainest(game.words)];
  input.focus();
  if (!way) return tell("There is no way on from here that a hint can show. Undo a rung.", "wrong");
  const { move, at } = stepBetween(current, way[0]);
  const place = { change: `Change letter ${at + 1}, the ${letters(current)[at]}.`, add: "Add a letter.", remove: "Remove a letter." };
  const named = game.asked > 0 && referee.words.entries.get(way[0]).audience < 3;
  game.hints += game.asked < 2;
  game.asked += 1;
  saveGame(game);
  const longer = way.length > referee.distance(game.words, referee.aim) ? " in well-known words" : "";
  tell(`${counted(way.length, "step")} to go${longer}. ${named ? `Try ${way[0]}.` : (place[move] ?? "Rearrange the letters.")}`);
}

function undo() {
  if (game.words.length < 2) return;
  game.words.pop();
  game.asked = 0;
  played();
  input.focus();
  tell(`Back to ${game.words.at(-1)}.`);
}

/** Backspace in an empty row takes the last rung back to be edited, so none is lost at a stroke. */
function backspace(event) {
  if (event.key !== "Backspace" || event.repeat || input.value || game.words.length < 2) return;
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

function fail(error) {
  byId("trouble").textContent = error.message;
}

async function open() {
  const [visit, link] = [++visits, address()];
  byId("trouble").textContent = "";
  byId("table").setAttribute("aria-busy", "true");
  const found = await puzzleAt(link).catch((error) => visit === visits && fail(error));
  if (visit !== visits) return;
  byId("table").removeAttribute("aria-busy");
  byId("table").hidden = !found;
  byId("play-title").textContent = found ? `${found.start} to ${found.end}` : "No puzzle";
  if (!found) return byId("rules").replaceChildren(), byId("kind").replaceChildren();
  puzzle = found;
  game = savedGame(puzzle.id) ?? { id: puzzle.id, words: [puzzle.start], hints: 0, asked: 0 };
  const date = puzzle.day && new Date(`${puzzle.day}T12:00`).toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  byId("kind").textContent = date ? `${date} · ${puzzle.difficulty}` : link.aim ? "Practice" : "A shared puzzle";
  byId("rules").textContent = [rulesInWords(), puzzle.remark].filter(Boolean).join(" ");
  byId("daily").hidden = Boolean(puzzle.day);
  byId("clue-switch").hidden = !puzzle.referee.words.clues.size;
  input.value = "";
  draw();
  if (!solved() && matchMedia("(pointer: fine)").matches) input.focus({ preventScroll: true });
  byId("play-status").textContent = "";
}

async function deal(event) {
  event.preventDefault();
  const [length, difficulty] = [byId("length").value, byId("difficulty").value];
  remember("practice", { length, difficulty });
  byId("table").setAttribute("aria-busy", "true");
  try {
    const link = await practice(length, difficulty, recall("played", []));
    remember("played", [`${link.start} ${link.end}`, ...recall("played", [])].slice(0, 300));
    go(link, { keep: false });
    scrollTo(0, 0);
  } catch (error) {
    byId("table").removeAttribute("aria-busy");
    fail(error);
    byId("trouble").scrollIntoView({ block: "nearest" });
  }
}

/** After midnight the new puzzle is offered, but takes the place of no game in progress. */
function watchTheDate(returning) {
  if (!puzzle?.day || puzzle.day === today()) return;
  byId("daily").hidden = false;
  if (returning && (solved() || game.words.length < 2)) open();
}

/** A link to the plain address, such as the Play tab, carries on with a game left unfinished today. */
function arrive() {
  const { day, link } = recall("unfinished", {});
  const followed = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (followed && !location.search && day === today() && link.start) go(link, { replace: true });
  else open();
}

byId("turn").addEventListener("submit", addRung);
input.addEventListener("input", () => (drawTyped(), keepInView()));
input.addEventListener("keydown", backspace);
input.addEventListener("keyup", drawTyped);
byId("hint").addEventListener("click", giveHint);
byId("undo").addEventListener("click", undo);
byId("clues").checked = recall("clues", false);
byId("clues").addEventListener("change", () => (remember("clues", byId("clues").checked), played()));
byId("practice").addEventListener("submit", deal);
byId("daily").addEventListener("click", () => go({ daily: 1 }, { keep: false }));
visualViewport?.addEventListener("resize", () => document.activeElement === input && keepInView());
addEventListener("popstate", open);
addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", () => watchTheDate(!document.hidden));
setInterval(watchTheDate, 20_000);
arrive();

settings().then(({ practice: lengths }) => {
  const chosen = recall("practice", { length: 4, difficulty: "medium" });
  byId("length").append(...lengths.map((n) => el("option", { value: n, selected: `${n}` === `${chosen.length}` && "" }, `${n} letters`)));
  byId("difficulty").value = chosen.difficulty;
  byId("practice").hidden = !lengths.length;
}, fail);
