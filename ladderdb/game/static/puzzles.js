// Which puzzle the address asks for: the day's, or one from a link or for practice.

import { Referee, Words } from "./referee.js";
import { dayNumber, today } from "./saved.js";
import { VOCABULARIES, listIn, load, query } from "./shared.js";
import { letters, normalise } from "./spelling.js";

const files = new Map();

/** One of the game's files, fetched once. It throws a message that is fit to show. */
function file(name, parameters, make = (data) => data) {
  const key = `${name} ${query(parameters)}`;
  const fetched = async () => {
    const data = await load(`game/${name}.json`, parameters);
    if (!data.failed) return make(data);
    files.delete(key);
    throw new Error(data.message);
  };
  if (!files.has(key)) files.set(key, fetched());
  return files.get(key);
}

export const settings = () => file("settings", {});

async function daily(day) {
  const { first_day: first, puzzles } = await file("calendar", { year: day.slice(0, 4) });
  if (!puzzles.length) throw new Error("This word list has no daily puzzle to offer.");
  const offset = dayNumber(day) - dayNumber(first);
  const [start, end, difficulty, ...rungs] = puzzles.at(offset % puzzles.length).split(" ");
  let remark = offset >= puzzles.length && "The calendar has ended, so this puzzle is a rerun.";
  if (offset < 0) remark = `The calendar begins on ${first}. Until then, here is one from its end.`;
  return { day, start, end, difficulty, remark, answer: [start, ...rungs, end] };
}

/** The address of a practice puzzle that is not among those `played`, while there is one. */
export async function practice(length, difficulty, played) {
  const [{ words: aim, allow }, pools] = await Promise.all([settings(), load(`game/practice-${length}.json`)]);
  if (pools.failed) throw new Error(pools.message);
  const pool = pools[difficulty].map((pair) => pair.split(" "));
  if (!pool.length) throw new Error(`There are no ${difficulty} puzzles of ${length} letters. Try another kind.`);
  const fresh = pool.filter((pair) => !played.includes(pair.join(" ")));
  const choices = fresh.length ? fresh : pool;
  const [start, end] = choices[Math.floor(Math.random() * choices.length)];
  return { start, end, aim, allow };
}

/** A link's `words` bind the player too, and its `aim` only sets par. Its `steps` are not believed. */
export async function puzzleAt(link) {
  const site = await settings();
  const spelt = (word) => normalise(word, site);
  const linked = link.start && link.end && { start: spelt(link.start), end: spelt(link.end) };
  const puzzle = linked || (await daily(today()));
  const rules = linked
    ? { aim: link.words ?? link.aim ?? "standard", accept: link.words ?? "all", allow: listIn(link.allow) }
    : { aim: site.words, accept: "all", allow: site.allow };
  Object.assign(rules, { end: puzzle.end, avoid: linked ? listIn(link.avoid).map(spelt) : [] });
  if (![...site.vocabularies, "unblocked"].includes(rules.aim) || !VOCABULARIES[rules.accept]) {
    throw new Error("This link asks for a vocabulary that is not here.");
  }
  const length = letters(puzzle.start).length;
  const spanning = rules.allow.includes("add-remove") || site.allow.includes("add-remove");
  if (!site.lengths.includes(length)) throw new Error(`There are no words of ${length} letters here.`);
  if (spanning && !site.spanning) throw new Error("Adding and removing letters is not offered here.");
  const words = await file(`words-${spanning ? "all" : length}`, {}, (data) => new Words(data));
  const referee = new Referee(words, rules);
  const known = [puzzle.start, puzzle.end].every((word) => words.entries.has(word));
  const par = known && referee.distance([puzzle.start], rules.aim);
  if (!par) throw new Error(`There is no ladder from “${puzzle.start}” to “${puzzle.end}” by this link’s rules.`);
  const id = [puzzle.day, puzzle.start, puzzle.end, rules.aim, rules.accept, rules.allow, rules.avoid].join(" ");
  return { ...puzzle, id, par, referee, spelt };
}
