// The end screen: the score against par, a best ladder, the streak, and a result to copy.

import { streaks } from "./saved.js";
import { button, copy, counted, el } from "./shared.js";

function verdict(over) {
  if (over < 0) return `${-over} under par, with rarer words!`;
  return over ? `${over} over par.` : "That’s par!";
}

/** A square for each step, by whether it got closer. They give away no word and no letter. */
function squares(referee, words) {
  const stepsLeft = words.map((word) => referee.distance([word], referee.aim) ?? Infinity);
  let row = "";
  for (let at = 1; at < words.length; at++) {
    if (stepsLeft[at] < stepsLeft[at - 1]) row += "🟩";
    else if (stepsLeft[at] === stepsLeft[at - 1]) row += "🟨";
    else row += "⬜";
  }
  return row;
}

function resultToCopy(puzzle, game) {
  const help = [];
  if (game.hints) help.push(counted(game.hints, "hint"));
  if (game.clued) help.push("clues");
  let score = `${counted(game.words.length - 1, "step")}, par ${puzzle.par}`;
  if (help.length) score += `, with ${help.join(" and ")}`;
  if (game.retried) score += ", not at the first try";

  const title = `${document.title} ${puzzle.day ?? ""}`.trim();
  const link = puzzle.day ? location.origin + location.pathname : location.href;
  return [title, score, squares(puzzle.referee, game.words), link].join("\n");
}

function bestLadder(puzzle, game) {
  if (puzzle.answer) return puzzle.answer;
  const way = puzzle.referee.best([puzzle.start]);
  return way ? [puzzle.start, ...way] : game.words; // every ladder may need a blocked word
}

function streakFigures() {
  const { solved, current, best } = streaks();
  const figure = (name, n) => el("div", {}, el("dt", {}, name), el("dd", {}, `${n}`));
  const figures = [
    figure("Days solved", solved),
    figure("Streak", current),
    figure("Best streak", best),
  ];
  return el("dl", { class: "figures" }, figures);
}

export function ending(puzzle, game, restart) {
  const steps = game.words.length - 1;
  const score = `Solved in ${counted(steps, "step")}. ${verdict(steps - puzzle.par)}`;
  const best = bestLadder(puzzle, game);
  const makesPar = best.length - 1 === puzzle.par;
  const otherLead = puzzle.answer
    ? "The setter’s ladder"
    : "The best ladder with no offensive word";
  const lead = makesPar ? "A best ladder" : otherLead;
  const copied = el("div", { role: "status", class: "quiet" });
  const copyResult = () => copy(resultToCopy(puzzle, game), copied);
  const buttons = [
    button("Copy result", copyResult, { class: "primary" }),
    button("Try again", restart),
  ];

  const parts = [
    el("h2", { tabindex: -1, class: "right" }, score),
    el("p", {}, `Par is ${puzzle.par}. ${lead}: `, el("b", { id: "best" }, best.join(" → "))),
  ];
  if (puzzle.day) parts.push(streakFigures());
  parts.push(el("p", { class: "actions" }, buttons), copied);
  if (puzzle.day) parts.push(el("p", { class: "quiet" }, "There is a new puzzle at midnight."));
  return parts;
}
