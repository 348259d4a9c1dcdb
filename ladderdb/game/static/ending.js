// The end screen: the score against par, a best ladder, the streak, and a result to copy.

import { streaks } from "./saved.js";
import { button, copy, counted, el } from "./shared.js";

function verdict(over) {
  if (over < 0) return `${-over} under par, with rarer words!`;
  return over ? `${over} over par.` : "That’s par!";
}

/** A square for each step, by whether it got closer. It shows no word and no letter. */
function result({ day, par, referee }, { words, hints, clued, retried }) {
  const left = words.map((word) => referee.distance([word], referee.aim) ?? Infinity);
  const squares = left.slice(1).map((steps, at) => (steps < left[at] ? "🟩" : steps === left[at] ? "🟨" : "⬜"));
  const help = [hints && counted(hints, "hint"), clued && "clues"].filter(Boolean).join(" and ");
  const score = `${counted(words.length - 1, "step")}, par ${par}${help && `, with ${help}`}${retried ? ", not at the first try" : ""}`;
  const link = day ? location.origin + location.pathname : location.href;
  return [`${document.title} ${day ?? ""}`.trim(), score, squares.join(""), link].join("\n");
}

export function ending(puzzle, game, restart) {
  const steps = game.words.length - 1;
  const best = puzzle.answer ?? [puzzle.start, ...(puzzle.referee.best([puzzle.start]) ?? game.words.slice(1))];
  const { solved, current, best: longest } = streaks();
  const figures = { "Days solved": solved, Streak: current, "Best streak": longest };
  const copied = el("div", { role: "status", class: "quiet" });
  const lead = best.length - 1 === puzzle.par ? "A best ladder" : "The best ladder with no offensive word";
  return [
    el("h2", { tabindex: -1, class: "right" }, `Solved in ${counted(steps, "step")}. ${verdict(steps - puzzle.par)}`),
    el("p", {}, `Par is ${puzzle.par}. ${lead}: `, el("b", { id: "best" }, best.join(" → "))),
    puzzle.day && el("dl", { class: "figures" }, Object.entries(figures).map(([name, n]) => el("div", {}, el("dt", {}, name), el("dd", {}, `${n}`)))),
    el("p", { class: "actions" }, button("Copy result", () => copy(result(puzzle, game), copied), { class: "primary" }), button("Try again", restart)),
    copied,
    puzzle.day && el("p", { class: "quiet" }, "There is a new puzzle at midnight."),
  ].filter(Boolean);
}
