// What the browser remembers of a player: their rungs, settings and streak. Each site has its own.

const FOLDER = location.pathname.replace(/[^/]*$/, "");
const PREFIX = `ladderdb ${FOLDER} `;
const MOST_GAMES = 60;
const MS_A_DAY = 86_400_000;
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

/** The player's own date, wherever they are. */
export function today() {
  const now = new Date();
  const sameDateInUtc = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return sameDateInUtc.toISOString().slice(0, 10);
}

export const dayNumber = (day) => Date.parse(day) / MS_A_DAY;

export function recordSolved(day) {
  const days = new Set(recall("days", [])).add(day);
  remember("days", [...days].sort());
}

/** A streak lasts until a whole day has gone by unsolved. */
export function streaks() {
  const days = recall("days", []).map(dayNumber);
  let run = 0;
  let best = 0;
  days.forEach((day, at) => {
    run = day === days[at - 1] + 1 ? run + 1 : 1;
    best = Math.max(best, run);
  });
  const yesterday = dayNumber(today()) - 1;
  return { solved: days.length, best, current: days.at(-1) >= yesterday ? run : 0 };
}
