// What the browser remembers of a player: their rungs, settings and results. Each site has its own.

import { dayNumber, today, yesterday } from "./days.js";
import { listIn } from "./shared.js";
import { last } from "./spelling.js";

const FOLDER = location.pathname.replace(/[^/]*$/, "");
const PREFIX = `ladderdb ${FOLDER} `;
const MOST_GAMES = 60;
const unsaved = new Map(); // for a browser that allows no storage

export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name)) ?? unsaved.get(name) ?? otherwise;
  } catch {
    return unsaved.get(name) ?? otherwise;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

export const savedGame = (id) => recall("games", []).find((game) => game.id === id);

export function saveGame(game) {
  const others = recall("games", []).filter(({ id }) => id !== game.id);
  remember("games", [game, ...others].slice(0, MOST_GAMES));
}

/** Rungs may all have been undone since. Version 1.1 did not save `began`. */
export const wasBegun = (game) => game.began || game.words.length > 1;

/** The game that the player has begun or finished for a day, with the puzzle that it is of. */
export function gameOfDay(day) {
  const isOfDay = (game) => game.id.startsWith(`${day} `) && (wasBegun(game) || game.gaveUp);
  const game = recall("games", []).find(isOfDay);
  if (!game) return null;
  const [, start, end, aim, , allow] = game.id.split(" ");
  return { id: game.id, late: game.late, start, end, aim, allow: listIn(allow) };
}

/** The ends of a day's puzzle, if the player began it on the day and has not finished it. */
export function halfPlayed(day) {
  const game = gameOfDay(day);
  return game && !game.late && !resultOf(day) ? game : null;
}

/**
 * Only a day's first result is kept. It has how many steps the player was `over` par, or that they
 * `gaveUp`, and whether they played `late`. The days of streaks have a list of their own.
 */
export function recordResult(day, result) {
  if (resultOf(day)) return;
  remember("results", { ...recall("results", {}), [day]: result });
  if (!result.gaveUp && !result.late) remember("days", [...recall("days", []), day].sort());
}

/** Version 1.1 kept no scores, so the result of a day that was solved in it is empty. */
export function resultOf(day) {
  return recall("results", {})[day] ?? (recall("days", []).includes(day) ? {} : null);
}

export const resultsOnTheDay = () => Object.values(recall("results", {})).filter((r) => !r.late);

/** A streak lasts until a whole day has gone by unsolved, or the player gives up. */
export function streaks() {
  const days = recall("days", []);
  let run = 0;
  let best = 0;
  days.forEach((day, at) => {
    run = dayNumber(day) === dayNumber(days[at - 1]) + 1 ? run + 1 : 1;
    best = Math.max(best, run);
  });
  const isAlive = last(days) >= yesterday() && !resultOf(today())?.gaveUp;
  return { solved: days.length, best, current: isAlive ? run : 0 };
}
