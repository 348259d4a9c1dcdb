// What the browser remembers of a player: their games, results and streaks.

import { dayBefore, dayNumber, today, yesterday } from "./days.js";
import { listIn } from "./shared.js";
import { last } from "./spelling.js";
import { recall, remember } from "./storage.js";

/**
 * How a day went. One from the first stored form is empty.
 * @typedef {object} Result
 * @property {number} [over] the steps over par, or under it if negative
 * @property {boolean} [gaveUp]
 * @property {boolean} [late] it does not count for the streak
 */

const MOST_OTHER_GAMES = 60; // besides those that are unfinished

export const savedGame = (id) => recall("games", []).find((game) => game.id === id);

/** Rungs may all have been undone since. A game of the first stored form has no `began`. */
export const wasBegun = (game) => game.began || game.words.length > 1;

/** The puzzle that a game is of. `puzzleAt` makes the id. */
export function puzzleOf({ id }) {
  const [day, start, end, aim, accept, allow, avoid] = id.split(" ");
  return { id, day, start, end, aim, accept, allow: listIn(allow), avoid: listIn(avoid) };
}

function isUnfinished(game) {
  const { day, end } = puzzleOf(game);
  if (day) return wasBegun(game) && !resultOf(day);
  return game.words.length > 1 && last(game.words) !== end && !game.gaveUp;
}

/** Save games, the latest first, ahead of those that are there. */
export function saveGames(games) {
  const ids = new Set(games.map(({ id }) => id));
  const all = [...games, ...recall("games", []).filter(({ id }) => !ids.has(id))];
  const others = all.filter((game) => !isUnfinished(game));
  const forgotten = new Set(others.slice(MOST_OTHER_GAMES));
  const kept = all.filter((game) => !forgotten.has(game));
  remember("games", kept);
}

/** Forget a finished game that is not a day's, so that its puzzle can be played afresh. */
export function forgetFinishedGame(start, end) {
  const isOfPair = (game) => game.id.startsWith(` ${start} ${end} `);
  const others = recall("games", []).filter((game) => !isOfPair(game) || isUnfinished(game));
  remember("games", others);
}

/** The ends of each unfinished game, the latest first, with the `link` that opens it. */
export function unfinishedGames() {
  function withLink(game) {
    const { day, start, end, aim, accept, allow, avoid } = puzzleOf(game);
    const link = { start, end, allow, avoid };
    if (aim === accept) link.words = aim;
    else if (aim !== "standard") link.aim = aim;
    return { day, start, end, link: day ? { day } : (game.link ?? link) };
  }
  return recall("games", []).filter(isUnfinished).map(withLink);
}

/** The puzzle of the game that the player has begun or finished for a day, and if it is `late`. */
export function gameOfDay(day) {
  const isOfDay = (game) => game.id.startsWith(`${day} `) && (wasBegun(game) || game.gaveUp);
  const game = recall("games", []).find(isOfDay);
  return game ? { ...puzzleOf(game), late: game.late } : null;
}

/** The ends of a day's puzzle, if the player began it on the day and has not finished it. */
export function halfPlayed(day) {
  const game = gameOfDay(day);
  return game && !game.late && !resultOf(day) ? game : null;
}

const isForTheStreak = (result) => !result.gaveUp && !result.late;

/**
 * Each day's result, from the stored `results` and the stored `days` of streaks.
 * @returns {Object<string, Result>}
 */
export function resultsIn(results, days) {
  return { ...Object.fromEntries((days ?? []).map((day) => [day, {}])), ...results };
}

export const allResults = () => resultsIn(recall("results"), recall("days"));

export const resultOf = (day) => allResults()[day] ?? null;

/** Only a day's first result is kept. */
export function recordResult(day, result) {
  if (!resultOf(day)) mergeResults({ [day]: result });
}

/** Of two results for one day, one on the day beats a late one, and then the better wins. */
function isBetter(result, other) {
  if (Boolean(result.late) !== Boolean(other.late)) return !result.late;
  if (Boolean(result.gaveUp) !== Boolean(other.gaveUp)) return !result.gaveUp;
  return (result.over ?? Infinity) < (other.over ?? Infinity);
}

/** Add results to the player's, and return how many days that added or bettered. */
export function mergeResults(more) {
  const results = allResults();
  const added = Object.keys(more).filter(
    (day) => !results[day] || isBetter(more[day], results[day]),
  );
  for (const day of added) results[day] = more[day];
  const days = Object.keys(results).filter((day) => isForTheStreak(results[day]));
  remember("results", results);
  remember("days", days.sort());
  return added.length;
}

/**
 * A streak lasts until a whole day has gone by unsolved, or the player gives up. Yesterday does not
 * break it while it `canBeSaved`, by finishing that day's puzzle.
 */
export function streaks() {
  const days = recall("days", []);
  let run = 0;
  let best = 0;
  days.forEach((day, at) => {
    run = dayNumber(day) === dayNumber(days[at - 1]) + 1 ? run + 1 : 1;
    best = Math.max(best, run);
  });

  const solved = new Set(days);
  const hasGivenUp = Boolean(resultOf(today())?.gaveUp);
  const canBeSaved = Boolean(halfPlayed(yesterday())) && !hasGivenUp;
  let current = solved.has(today()) ? 1 : 0;
  // Once today is solved, the days before a half-played yesterday wait until that is solved too.
  let day = canBeSaved && !current ? dayBefore(yesterday()) : yesterday();
  while (solved.has(day) && !hasGivenUp) {
    current += 1;
    day = dayBefore(day);
  }
  return { solved: days.length, best, current, canBeSaved };
}
