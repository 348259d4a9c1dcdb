// Which phrases the game says to the player: the rules, why a word is refused, and hints.

import { yesterday } from "./days.js";
import { resultOf } from "./saved.js";
import { letters, stepBetween } from "./spelling.js";
import { say, sayDay, sayList } from "./wording.js";

/** What kind of puzzle it is, for the line above its title. */
export function kindOf({ day, isPractice, difficulty }) {
  let kind = say(isPractice ? "puzzle.practice" : "puzzle.shared");
  if (day) kind = sayDay(day);
  return difficulty ? `${kind} · ${say(`puzzle.${difficulty}`)}` : kind;
}

export const titleOf = (puzzle) => puzzle.title ?? say("puzzle.title", puzzle);

/** The clues that a setter wrote for the start and the end, if any. */
export function endCluesOf({ start, end, own }) {
  const clued = Object.entries(own ?? {}).filter(([word]) => word === start || word === end);
  return clued.map(([word, clue]) => `${word}: ${clue}`).join(" · ");
}

export function rulesOf(puzzle, game) {
  const { aim, accept, allow, avoid } = puzzle.referee;
  const sentences = [say(allow.includes("add-remove") ? "rules.add_remove" : "rules.change")];
  if (allow.includes("anagram")) sentences.push(say("rules.anagram"));
  if (accept === "all") sentences.push(say("rules.any_word"));
  else sentences.push(say("rules.only", { words: say(`words.${accept}`) }));
  if (avoid.length) sentences.push(say("rules.avoid", { words: sayList(avoid) }));
  const parNeedsItsWords = aim !== accept && aim !== "standard" && !puzzle.referee.also.length;
  const par = { n: puzzle.par, words: say(`words.${aim}`) };
  sentences.push(say(parNeedsItsWords ? "rules.par_in" : "rules.par", par));

  if (puzzle.isRerun) sentences.push(say("puzzle.rerun"));
  if (game.late) sentences.push(say("puzzle.past"));
  else if (puzzle.day === yesterday() && !resultOf(puzzle.day))
    sentences.push(say("puzzle.yesterday"));
  return sentences.join(" ");
}

/** Why `word` cannot follow `before`, given the fault that the referee found. */
export function refusal(referee, fault, before, word) {
  if (fault !== "step") {
    return say(`wrong.${fault}`, { word, words: say(`words.${referee.accept}`) });
  }
  if (word === before) return say("wrong.same", { before });
  if (referee.allow.length) return say("wrong.step", { word, before });
  const oldLetters = letters(before);
  const newLetters = letters(word);
  if (newLetters.length !== oldLetters.length) return say("wrong.length", { n: oldLetters.length });
  const changed = newLetters.filter((letter, at) => letter !== oldLetters[at]);
  return say("wrong.changes", { n: changed.length });
}

/** How to get from one word to the next, without giving the next away. */
export function whereToLook(current, next) {
  const { move, position } = stepBetween(current, next);
  return say(`hint.${move}`, { n: position + 1, letter: letters(current)[position] });
}

/** For a ladder whose last word has no way on. */
export function howFarBack(referee, ladder) {
  const back = referee.wayBack(ladder);
  return back ? say("hint.go_back", { n: back.rungs, word: back.word }) : say("hint.none");
}

/** The sentences that follow a hint, if it does not lead the shortest way. */
export function hintCaveats(referee, ladder) {
  const back = referee.wayBack(ladder);
  if (back) return [say("hint.shorter", { n: back.rungs, word: back.word, left: back.steps })];
  return referee.needsRudeWord(ladder) ? [say("hint.rude")] : [];
}
