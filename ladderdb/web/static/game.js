import { address, api, byId, changes, counted, el, go, ladderList, letters, rung } from "./shared.js";

const MOST_BLANKS = 100;
let game = null; // { key, words, end, steps, hints }
let vocabularies = ["standard", "all"];
let puzzleLength = 4;

const solved = () => game.words.at(-1) === game.end;

function tell(text, mood = "") {
  byId("play-status").textContent = text;
  byId("play-status").className = mood;
}

function blank(word) {
  const tiles = letters(word).map(() => el("span"));
  return el("li", { class: "blank", "aria-hidden": "true" }, el("span", { class: "tiles" }, tiles));
}

function draw() {
  const playing = Boolean(game) && !solved();
  byId("rung-form").hidden = byId("hint").hidden = !playing;
  byId("undo").hidden = !game;
  if (!game) return byId("board").replaceChildren();
  const { words, end, steps } = game;
  const rungs = words.map((word, at) => rung(word, { before: words[at - 1], end: !at || word === end }));
  if (playing) {
    const left = Math.min(Math.max(steps - words.length, 1), MOST_BLANKS);
    rungs.push(...Array.from({ length: left }, () => blank(end)), rung(end, { end: true }));
  }
  byId("board").replaceChildren(ladderList(end, "Your ladder", rungs));
  byId("undo").disabled = words.length === 1;
}

async function load() {
  const { start, end, steps } = address();
  if (!start || !end) return newPuzzle({ replace: true });
  const key = JSON.stringify([start, end, steps]);
  if (key === game?.key) return;
  // Checking the two ends gives their spelling and par, and none of the answer.
  const [pair, hint] = await Promise.all([
    api("check", { ladder: [start, end] }),
    api("hint", { current: start, end, words: "all" }),
  ]);
  game = null;
  if (hint.failed || pair.failed) tell(hint.message ?? pair.message, "wrong");
  else if (!pair.par) tell(`${start} to ${end} is not a puzzle: there is no ladder to find.`, "wrong");
  else {
    const [first, last] = pair.ladder;
    const goal = Math.max(/^\d{1,4}$/.test(steps) ? Number(steps) : 0, pair.par);
    game = { key, words: [first], end: last, steps: goal, hints: 0 };
    byId("play-title").textContent = `${first} to ${last} in ${counted(goal, "step")}`;
    document.title = `${byId("play-title").textContent} · ladderdb`;
    tell(`Change one letter of ${first}.`);
  }
  draw();
}

async function newPuzzle(how) {
  const length = game ? letters(game.end).length : puzzleLength;
  let made = await api("puzzle", { length });
  if (!made.puzzles?.length) made = await api("puzzle", { length: puzzleLength, steps: "2-8" });
  const [puzzle] = made.puzzles ?? [];
  if (puzzle) return go({ start: puzzle.start, end: puzzle.end, steps: puzzle.steps }, how);
  draw();
  tell(made.failed ? made.message : "This word list has no fair puzzle to offer.", "wrong");
}

async function addRung(event) {
  event.preventDefault();
  const [playing, before] = [game, game.words];
  const verdict = await api("check", { ladder: [...before, byId("rung").value] });
  if (game !== playing || game.words !== before) return;
  if (!verdict.valid || verdict.ladder.length !== before.length + 1) {
    byId("rung").select();
    return tell(verdict.problem?.message ?? verdict.message ?? "Type one word at a time.", "wrong");
  }
  const word = verdict.ladder.at(-1);
  game.words = changes(word, game.end).length === 1 ? [...verdict.ladder, game.end] : verdict.ladder;
  game.hints = 0;
  byId("rung").value = "";
  draw();
  const steps = game.words.length - 1;
  if (!solved()) return tell(`${word} is good. ${counted(steps, "step")} so far.`);
  const over = steps - game.steps;
  const score = over > 0 ? `, ${over} more than the goal.` : over ? ", better than the goal!" : "!";
  tell(`Solved in ${counted(steps, "step")}${score}`, "right");
  byId("new-puzzle").focus();
}

/** First where to look, then the word itself, from the commonest words that lose no steps. */
async function giveHint() {
  const used = game.words;
  const current = used.at(-1);
  const ask = (words) => api("hint", { current, end: game.end, used, words });
  const answers = await Promise.all(vocabularies.map(ask));
  if (game.words !== used) return;
  const [best] = answers.filter((hint) => hint.steps).sort((a, b) => a.steps - b.steps);
  if (!best) return tell(answers[0].message ?? "There is no way on from here. Undo a rung.", "wrong");
  const [word] = best.words;
  const [at] = changes(current, word);
  const advice = game.hints++ ? `Try ${word}.` : `Change letter ${at + 1}, the ${letters(current)[at]}.`;
  tell(`${counted(best.steps, "step")} to go. ${advice}`);
  byId("rung").focus();
}

function undo() {
  game.words = game.words.slice(0, Math.max(game.words.length - (solved() ? 2 : 1), 1));
  game.hints = 0;
  draw();
  tell(`Back to ${game.words.at(-1)}.`);
  byId("rung").focus();
}

export function startGame(info) {
  if (info.everyday_words) vocabularies = ["everyday", ...vocabularies];
  const lengths = (info.lengths ?? []).map((row) => row.length);
  puzzleLength = lengths.sort((a, b) => Math.abs(a - 4) - Math.abs(b - 4))[0] ?? 4;
  byId("rung-form").addEventListener("submit", addRung);
  byId("hint").addEventListener("click", giveHint);
  byId("undo").addEventListener("click", undo);
  byId("new-puzzle").addEventListener("click", () => newPuzzle());
  addEventListener("popstate", load);
  draw();
  load();
}
