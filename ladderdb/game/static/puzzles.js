// Which puzzle the address asks for: the day's, or one from a link or for practice.

import { Referee, Words } from "./referee.js";
import { dayNumber, today } from "./saved.js";
import { VOCABULARIES, listIn, load, query } from "./shared.js";
import { letters, normalise } from "./spelling.js";

const files = new Map();

function loadData(name, parameters = {}) {
  return load(`game/${name}.json`, { ...parameters, v: document.documentElement.dataset.version });
}

/** One of the game's files, fetched once. It throws an error whose message is fit to show. */
function file(name, parameters, prepare = (data) => data) {
  const key = `${name} ${query(parameters)}`;
  async function fetchFile() {
    const data = await loadData(name, parameters);
    if (data.failed) {
      files.delete(key); // so that it can be tried again
      throw new Error(data.message);
    }
    return prepare(data);
  }
  if (!files.has(key)) files.set(key, fetchFile());
  return files.get(key);
}

export const settings = () => file("settings", {});

async function daily(day) {
  const calendar = await file("calendar", { year: day.slice(0, 4) });
  const { first_day: firstDay, puzzles, own = {} } = calendar;
  if (!puzzles.length) throw new Error("This word list has no daily puzzle to offer.");
  const offset = dayNumber(day) - dayNumber(firstDay);
  const [start, end, difficulty, ...rungs] = puzzles.at(offset % puzzles.length).split(" ");
  const clues = own[offset % puzzles.length] ?? {};
  let remark = null;
  if (offset >= puzzles.length) {
    remark = "The calendar has ended, so this puzzle is a rerun.";
  } else if (offset < 0) {
    remark = `The calendar begins on ${firstDay}. Until then, here is one from its end.`;
  }
  return { day, start, end, difficulty, remark, answer: [start, ...rungs, end], clues };
}

/** The address of a practice puzzle that is not among those `played`, while there is one. */
export async function practice(length, difficulty, played) {
  const [site, pools] = await Promise.all([settings(), loadData(`practice-${length}`)]);
  if (pools.failed) throw new Error(pools.message);
  const pool = pools[difficulty];
  if (!pool.length) {
    throw new Error(`There are no ${difficulty} puzzles of ${length} letters. Try another kind.`);
  }
  const fresh = pool.filter((pair) => !played.includes(pair));
  const choices = fresh.length ? fresh : pool;
  const [start, end] = choices[Math.floor(Math.random() * choices.length)].split(" ");
  return { start, end, aim: site.words, allow: site.allow };
}

/**
 * A link's `words` are the only ones that the player may use, and par is counted in them. A link's
 * `aim` only says which words par is counted in.
 */
function rulesOfLink(link, spelt) {
  return {
    aim: link.words ?? link.aim ?? "standard",
    accept: link.words ?? "all",
    allow: listIn(link.allow),
    avoid: listIn(link.avoid).map(spelt),
  };
}

async function wordsFor(start, rules, site) {
  const length = letters(start).length;
  const spanning = rules.allow.includes("add-remove") || site.allow.includes("add-remove");
  if (!site.lengths.includes(length)) {
    throw new Error(`There are no words of ${length} letters here.`);
  }
  if (spanning && !site.spanning) {
    throw new Error("Adding and removing letters is not offered here.");
  }
  return file(`words-${spanning ? "all" : length}`, {}, (data) => new Words(data));
}

/** The puzzle that a link names, or else today's. Par is always worked out, never read. */
export async function puzzleAt(link) {
  const site = await settings();
  const spelt = (word) => normalise(word, site);
  let puzzle, rules;
  if (link.start && link.end) {
    puzzle = { start: spelt(link.start), end: spelt(link.end) };
    rules = rulesOfLink(link, spelt);
  } else {
    puzzle = await daily(today());
    rules = { aim: site.words, accept: "all", allow: site.allow, avoid: [] };
  }
  if (![...site.vocabularies, "unblocked"].includes(rules.aim) || !VOCABULARIES[rules.accept]) {
    throw new Error("This link asks for a vocabulary that is not here.");
  }

  const { day, start, end } = puzzle;
  const words = await wordsFor(start, rules, site);
  if (puzzle.answer) rules.aim = words.narrowestWith(puzzle.answer.slice(1, -1), rules.aim);
  const referee = new Referee(words, { ...rules, end, answer: puzzle.answer });
  const clueFor = (word) =>
    new Map(Object.entries(puzzle.clues ?? {})).get(word) ?? words.clues.get(word);
  const endsAreWords = words.entries.has(start) && words.entries.has(end);
  const par = endsAreWords ? referee.distance([start], rules.aim) : null;
  if (!par) throw new Error(`There is no ladder from “${start}” to “${end}” by this link’s rules.`);
  // Saved games are found by this, so its form must not change.
  const id = [day, start, end, rules.aim, rules.accept, rules.allow, rules.avoid].join(" ");
  return { ...puzzle, id, par, referee, spelt, clueFor };
}
