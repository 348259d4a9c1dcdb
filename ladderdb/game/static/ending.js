// The end screen: the score against par, an answer, the streak, and a result to copy.

import { today } from "./days.js";
import { nextPractice } from "./practice.js";
import { countdown, streakFigures } from "./results.js";
import { resultOf } from "./saved.js";
import { button, copy, el, query } from "./shared.js";
import { say, sayList } from "./wording.js";

const SQUARES = { closer: "🟩", level: "🟨", further: "⬜", saved: "⭐" };

/** The steps that a solved game took. They are unknown, and NaN, for the oldest stored results. */
const stepsOf = ({ par }, { words, result }) => (result ? par + result.over : words.length - 1);

const hasGivenUp = (game) => Boolean(game.gaveUp || game.result?.gaveUp);

function verdict(puzzle, game) {
  if (game.result?.gaveUp) return say("end.gave_up_before");
  if (game.gaveUp) return say("end.gave_up");
  const steps = stepsOf(puzzle, game);
  if (Number.isNaN(steps)) return say("results.done");
  const over = steps - puzzle.par;
  let againstPar = say("end.par");
  if (over !== 0) againstPar = say(over < 0 ? "end.under" : "end.over", { n: Math.abs(over) });
  return `${say("end.solved", { n: steps })} ${againstPar}`;
}

/** The name of a square for each step. They give away no word and no letter. */
function progress({ referee, par }, { words, gaveUp, result }) {
  if (result) return [];
  const steps = words.length - 1;
  if (!gaveUp && steps <= par) {
    // A short cut may lead away from every ladder of par's words, but it was no mistake.
    return [...Array(steps).fill("closer"), ...Array(par - steps).fill("saved")];
  }
  const stepsLeft = words.map((word) => referee.distance([word], referee.aim) ?? Infinity);
  return words.slice(1).map((_, at) => {
    if (stepsLeft[at + 1] === stepsLeft[at]) return "level";
    return stepsLeft[at + 1] < stepsLeft[at] ? "closer" : "further";
  });
}

function score(puzzle, game) {
  const n = stepsOf(puzzle, game);
  if (Number.isNaN(n) && !hasGivenUp(game)) return say("results.done");
  const parts = [say(hasGivenUp(game) ? "share.gave_up" : "share.score", { n, par: puzzle.par })];
  const help = [];
  if (game.hints) help.push(say("share.hints", { n: game.hints }));
  if (game.clued) help.push(say("share.clues"));
  if (help.length) parts.push(say("share.with", { help: sayList(help) }));
  if (game.retried) parts.push(say("share.retried"));
  return parts.join(", ");
}

function linkTo({ day }) {
  if (!day) return location.href;
  const plain = location.origin + location.pathname;
  return day === today() ? plain : `${plain}?${query({ day })}`;
}

function resultToCopy(puzzle, game) {
  const steps = progress(puzzle, game);
  const used = Object.keys(SQUARES).filter((name) => steps.includes(name));
  const lines = [
    `${document.title} ${puzzle.day ?? ""}`.trim(),
    score(puzzle, game),
    steps.map((name) => SQUARES[name]).join(""),
    used.map((name) => `${SQUARES[name]} ${say(`share.${name}`)}`).join("  "),
    linkTo(puzzle),
  ];
  return lines.filter(Boolean).join("\n");
}

function answer(puzzle, game) {
  const { start, par, referee, answer: setters } = puzzle;
  const way = setters?.slice(1) ?? referee.bestWay([start]);
  if (!way) return el("p", {}, say("hint.none"));
  const ifLonger = setters ? "end.setters" : "end.cleanest";
  const wasBeaten = !hasGivenUp(game) && stepsOf(puzzle, game) < par;
  const ifPar = wasBeaten ? "end.at_par" : "end.best";
  const lead = say(way.length === par ? ifPar : ifLonger, { n: par });
  const words = [start, ...way].join(" → ");
  return el("p", {}, `${lead} `, el("b", { id: "best", dir: "ltr" }, words));
}

export function ending(puzzle, game, tryAgain) {
  const result = resultToCopy(puzzle, game.first ?? game);
  const copied = el("div", { role: "status", class: "quiet" });
  const isLate = puzzle.day && resultOf(puzzle.day)?.late;
  const copyResult = () => copy(result, copied);
  const buttons = [
    puzzle.isPractice && button(say("end.next"), () => nextPractice(puzzle), { class: "primary" }),
    button(say("end.copy"), copyResult, { class: !puzzle.isPractice && "primary" }),
    button(say("end.try_again"), tryAgain),
  ];
  const parts = [
    el("h2", { tabindex: -1 }, verdict(puzzle, game)),
    answer(puzzle, game),
    game.first && el("p", { class: "quiet" }, say("end.first_stands")),
    el("pre", { id: "result-to-copy" }, result),
    el("p", { class: "actions centred" }, buttons),
    copied,
    puzzle.day && streakFigures(),
    isLate && el("p", { class: "quiet small" }, say("results.only_on_the_day")),
    puzzle.day === today() && countdown(),
  ];
  return parts.filter(Boolean);
}
