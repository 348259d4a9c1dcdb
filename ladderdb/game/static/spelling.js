// Letters and steps, by the rules of words/alphabet.py and words/moves.py. A test holds them equal.

const MARK = /[\p{M}\u200c\u200d]/u;
const VIRAMA = /([\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d])\u200d*$/u;
const ACCENTS = /(?!(?<=[иу])\u0306|(?<=і)\u0308)[\u0300-\u036f]/gu;
const INVISIBLE = /^[\s\u200b-\u200f\u2060]+|[\s\u200b\u200e\u200f\u2060]+$/gu;

function isConjunct(letter, character) {
  const [virama, code] = [VIRAMA.exec(letter)?.[1].codePointAt(0), character.codePointAt(0)];
  const offset = code % 128;
  const consonant = (offset >= 0x15 && offset <= 0x39) || (offset >= 0x58 && offset <= 0x5f) || offset >= 0x70;
  return virama >> 7 === code >> 7 && virama && consonant;
}

export function letters(word) {
  if (/^[ -~]*$/.test(word)) return word.split("");
  const found = [];
  for (const character of word) {
    if (found.length && (MARK.test(character) || isConjunct(found.at(-1), character))) found[found.length - 1] += character;
    else found.push(character);
  }
  return found;
}

/** A word as an index with these spelling rules holds it. */
export function normalise(typed, { dotless_i: dotless, fold_accents: fold }) {
  let word = typed.replace(INVISIBLE, "");
  if (dotless) word = word.normalize("NFC").replaceAll("I", "ı").replaceAll("İ", "i");
  word = word.toLowerCase();
  return (fold ? word.normalize("NFD").replace(ACCENTS, "") : word).normalize("NFC");
}

export const sorted = (word) => letters(word).sort().join(" ");

/** The move, of any kind, that turns one word into the other. `at` counts in the longer word. */
export function stepBetween(before, after) {
  const [old, parts] = [letters(before), letters(after)];
  const longer = old.length > parts.length ? old : parts;
  const at = longer.findIndex((_, i) => old[i] !== parts[i]);
  const same = (first, second) => old.slice(first).join(" ") === parts.slice(second).join(" ");
  const growth = parts.length - old.length;
  if (at < 0) return null;
  if (growth === 0 && same(at + 1, at + 1)) return { move: "change", at, letter: parts[at] };
  if (growth === 1 && same(at, at + 1)) return { move: "add", at, letter: parts[at] };
  if (growth === -1 && same(at + 1, at)) return { move: "remove", at, letter: old[at] };
  return sorted(before) === sorted(after) ? { move: "rearrange" } : null;
}
