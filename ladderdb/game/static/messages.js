// What the game says to the player: the rules, why a word is refused, and hints.

import { VOCABULARIES, counted } from "./shared.js";
import { letters, stepBetween } from "./spelling.js";

/** What kind of puzzle it is, for the line above its title. */
export function kindOf(puzzle, link) {
  if (!puzzle.day) return link.aim ? "Practice" : "A shared puzzle";
  const noon = new Date(`${puzzle.day}T12:00`);
  const date = noon.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  return `${date} · ${puzzle.difficulty}`;
}

export function rulesOf(puzzle) {
  const { aim, accept, allow, avoid } = puzzle.referee;
  const change = allow.includes("add-remove") ? "Change, add or remove" : "Change";
  const rearrange = allow.includes("anagram") ? ", or rearrange them" : "";
  const sentences = [`${change} one letter at a time${rearrange}.`, wordsThatCount(accept)];
  if (avoid.length) sentences.push(`Not allowed: ${avoid.join(", ")}.`);
  const parNeedsItsWords = aim !== accept && aim !== "standard";
  const words = parNeedsItsWords ? `, in ${VOCABULARIES[aim]}` : "";
  sentences.push(`Par is ${counted(puzzle.par, "step")}${words}.`);
  if (puzzle.remark) sentences.push(puzzle.remark);
  return sentences.join(" ");
}

function wordsThatCount(vocabulary) {
  if (vocabulary === "all") return "Any word in the dictionary counts.";
  if (vocabulary === "unblocked") return "Any inoffensive word counts.";
  return `Only ${VOCABULARIES[vocabulary]} count.`;
}

/** Why `word` cannot follow `before`, given the fault that the referee found. */
export function refusal(referee, fault, before, word) {
  switch (fault) {
    case "step":
      return whyNotAStep(referee.allow, before, word);
    case "unknown":
      return `${word} is not in the word list.`;
    case "used":
      return `You have used ${word} already.`;
    case "avoided":
      return `${word} is not allowed in this puzzle.`;
    default: {
      const { accept } = referee;
      const words = accept === "unblocked" ? "inoffensive words" : VOCABULARIES[accept];
      return `${word} is not among the ${words}.`;
    }
  }
}

function whyNotAStep(allow, before, word) {
  if (word === before) return `Change a letter of ${before}.`;
  if (allow.length) return `${word} is not one step from ${before}.`;
  const oldLetters = letters(before);
  const newLetters = letters(word);
  if (newLetters.length !== oldLetters.length) return `Type ${oldLetters.length} letters.`;
  const changed = newLetters.filter((letter, at) => letter !== oldLetters[at]).length;
  return `That changes ${changed} letters. Change just one.`;
}

/** How to get from one word to the next, without giving the next away. */
export function whereToLook(current, next) {
  const { move, at } = stepBetween(current, next);
  if (move === "change") return `Change letter ${at + 1}, the ${letters(current)[at]}.`;
  if (move === "add") return "Add a letter.";
  if (move === "remove") return "Remove a letter.";
  return "Rearrange the letters.";
}
