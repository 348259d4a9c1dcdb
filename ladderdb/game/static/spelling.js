// Letters and steps, by the rules of words/alphabet.py and words/moves.py. A test holds them equal.

const MARK = /[\p{M}\u200c\u200d]/u;
const VIRAMA = /([\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d])\u200d*$/u;
// й, ў and ї are letters in their own right, so the group keeps their marks.
const ACCENTS = /([иу]\u0306|і\u0308)|[\u0300-\u036f]/gu;
const INVISIBLE = /^[\s\u200b-\u200f\u2060]+|[\s\u200b\u200e\u200f\u2060]+$/gu;

export const last = (items) => items[items.length - 1];

/** Whether a letter ends in a virama that joins this consonant of its own script to it. */
function isConjunct(letter, character) {
  const virama = VIRAMA.exec(letter)?.[1];
  if (!virama) return false;
  // Each Indic script has a block of 128 code points, with its consonants at the same offsets.
  const blockOf = (text) => Math.floor(text.codePointAt(0) / 128);
  const offset = character.codePointAt(0) % 128;
  const isConsonant =
    (offset >= 0x15 && offset <= 0x39) || (offset >= 0x58 && offset <= 0x5f) || offset >= 0x70;
  return isConsonant && blockOf(character) === blockOf(virama);
}

export function letters(word) {
  if (/^[ -~]*$/.test(word)) return word.split("");
  const found = [];
  for (const character of word) {
    if (found.length && (MARK.test(character) || isConjunct(last(found), character))) {
      found[found.length - 1] += character;
    } else {
      found.push(character);
    }
  }
  return found;
}

/** A word as an index with these spelling rules holds it. */
export function normalise(typed, { dotless_i: dotless, fold_accents: fold, keeps_enye: enye }) {
  let word = typed.replace(INVISIBLE, "");
  if (dotless) word = word.normalize("NFC").replaceAll("I", "ı").replaceAll("İ", "i");
  word = word.toLowerCase();
  if (fold) word = word.normalize("NFD");
  if (enye) word = word.replaceAll("n\u0303", "ñ");
  if (fold) word = word.replace(ACCENTS, "$1");
  return word.normalize("NFC");
}

export const sorted = (word) => letters(word).sort().join(" ");

/** The move, of any kind, that turns one word into the other. `position` counts in the longer word. */
export function stepBetween(before, after) {
  const oldLetters = letters(before);
  const newLetters = letters(after);
  const growth = newLetters.length - oldLetters.length;
  const longer = growth < 0 ? oldLetters : newLetters;
  const at = longer.findIndex((_, i) => oldLetters[i] !== newLetters[i]);
  if (at < 0) return null;

  const sameFrom = (oldAt, newAt) =>
    oldLetters.slice(oldAt).join(" ") === newLetters.slice(newAt).join(" ");
  const letter = longer[at];
  if (growth === 0 && sameFrom(at + 1, at + 1)) return { move: "change", position: at, letter };
  if (growth === 1 && sameFrom(at, at + 1)) return { move: "add", position: at, letter };
  if (growth === -1 && sameFrom(at + 1, at)) return { move: "remove", position: at, letter };
  return sorted(before) === sorted(after) ? { move: "rearrange" } : null;
}
