// Which puzzle the address asks for: the day's, or one from a link or for practice.

import { dayNumber, isDay, today } from "./days.js";
import { Referee, Words, isVocabulary } from "./referee.js";
import { gameOfDay } from "./saved.js";
import { listIn, load, query } from "./shared.js";
import { letters, normalise } from "./spelling.js";
import { say, sayDay } from "./wording.js";

/**
 * A puzzle that is ready to play.
 * @typedef {object} Puzzle
 * @property {string} id under which its game is saved
 * @property {string} start
 * @property {string} end
 * @property {number} par
 * @property {Referee} referee
 * @property {(typed: string) => string} spelt a word as the word list spells it
 * @property {(word: string) => ?string} clueFor
 * @property {string} [day] as 2027-03-01, if it is a day's
 * @property {string} [title]
 * @property {string} [difficulty]
 * @property {string[]} [answer] a day's ladder, with its ends
 * @property {Object<string, string>} [own] the clues of a day that a setter wrote
 * @property {boolean} [isPractice]
 * @property {boolean} [isRerun]
 */

const DIFFICULTIES = ["easy", "medium", "hard"];
const EARLIEST_DAY = "2000-01-01"; // that a server has a calendar for
const files = new Map();

export function loadData(name, parameters = {}) {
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

/** The calendar has not begun by the day that was asked for. */
export class TooEarly extends Error {}

export async function daily(day) {
  if (!isDay(day) || day > today() || day < EARLIEST_DAY)
    throw new Error(say("puzzle.no_such_day"));
  const calendar = await file("calendar", { year: day.slice(0, 4) });
  const { first_day: firstDay, puzzles, rules, own, reruns, titles } = calendar;
  if (!puzzles.length) throw new Error(say("puzzle.no_daily"));
  const offset = dayNumber(day) - dayNumber(firstDay);
  if (offset < 0) {
    throw new TooEarly(say("puzzle.not_begun", { date: sayDay(firstDay, { dateStyle: "full" }) }));
  }
  // After its last day the calendar goes round again, as in with_reruns of game/schedule.py.
  const originals = [...puzzles.keys()].filter((place) => !reruns.includes(place));
  const place = offset < puzzles.length ? offset : originals[offset % originals.length];
  const [start, end, difficulty, ...rungs] = puzzles[place].split(" ");
  const [aim, ...allow] = rules[place].split(" ");

  // A player keeps the puzzle that they began, even if the day has since been given another.
  const begun = gameOfDay(day);
  if (begun && (begun.start !== start || begun.end !== end)) return { ...begun, day };
  const isRerun = offset >= puzzles.length || reruns.includes(offset);
  const answer = [start, ...rungs, end];
  return {
    id: begun?.id,
    day,
    start,
    end,
    difficulty,
    aim,
    allow,
    isRerun,
    answer,
    own: own[place],
    title: titles[place],
  };
}

/**
 * A link's `words` are the only ones that the player may use, and par is counted in them. A link's
 * `par`, or for practice its `aim`, says which words par is counted in, and `also` any others.
 */
function rulesOfLink(link, spelt) {
  return {
    aim: link.par ?? link.words ?? link.aim ?? "standard",
    also: listIn(link.also).map(spelt),
    accept: link.words ?? "all",
    allow: listIn(link.allow),
    avoid: listIn(link.avoid).map(spelt),
  };
}

async function wordsFor(start, rules, site) {
  const length = letters(start).length;
  const spanning = rules.allow.includes("add-remove") || site.allow.includes("add-remove");
  if (spanning && !site.spanning) throw new Error(say("puzzle.no_spanning"));
  if (!spanning && !site.lengths.includes(length)) {
    throw new Error(say("puzzle.no_length", { n: length }));
  }
  return file(`words-${spanning ? "all" : length}`, {}, (data) => new Words(data));
}

/** The puzzle that a link names by its ends or its `day`, or else today's. */
export async function puzzleAt(link) {
  const site = await settings();
  const spelt = (word) => normalise(word, site);
  let puzzle, rules;
  if (link.start && link.end) {
    const difficulty = DIFFICULTIES.find((name) => name === link.difficulty);
    puzzle = {
      start: spelt(link.start),
      end: spelt(link.end),
      isPractice: "aim" in link,
      difficulty,
    };
    rules = rulesOfLink(link, spelt);
  } else {
    puzzle = await daily(link.day ?? today());
    rules = { aim: puzzle.aim, accept: "all", allow: puzzle.allow, avoid: [] };
  }
  if (![...site.vocabularies, "unblocked"].includes(rules.aim) || !isVocabulary(rules.accept)) {
    throw new Error(say("puzzle.no_vocabulary"));
  }

  const { day, start, end } = puzzle;
  const words = await wordsFor(start, rules, site);
  const referee = new Referee(words, { ...rules, end, answer: puzzle.answer });
  const clueFor = (word) =>
    new Map(Object.entries(puzzle.own ?? {})).get(word) ?? words.clues.get(word);
  const endsAreWords = words.entries.has(start) && words.entries.has(end);
  let par = endsAreWords ? referee.distance([start], rules.aim) : null;
  if (puzzle.answer && !puzzle.own) par = puzzle.answer.length - 1; // as when it was dealt
  if (!par) throw new Error(say("puzzle.no_ladder", { start, end }));
  // Saved games are found by this, so its form must not change.
  const id = [day, start, end, rules.aim, rules.accept, rules.allow, rules.avoid].join(" ");
  return { ...puzzle, id: puzzle.id ?? id, par, referee, spelt, clueFor };
}
