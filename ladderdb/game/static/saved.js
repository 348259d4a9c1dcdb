// What the browser remembers of a player: their rungs, settings and streak. Each site has its own.

const PREFIX = `ladderdb ${location.pathname.replace(/[^/]*$/, "")} `;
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
  remember("games", [game, ...recall("games", []).filter(({ id }) => id !== game.id)].slice(0, MOST_GAMES));
}

/** The player's own date, wherever they are. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export const dayNumber = (day) => Date.parse(day) / 86_400_000;

export const recordSolved = (day) => remember("days", [...new Set([...recall("days", []), day])].sort());

/** A streak lasts until a whole day has gone by unsolved. */
export function streaks() {
  const days = recall("days", []).map(dayNumber);
  let [current, best] = [0, 0];
  days.forEach((day, at) => {
    current = day === days[at - 1] + 1 ? current + 1 : 1;
    best = Math.max(best, current);
  });
  return { solved: days.length, best, current: days.at(-1) >= dayNumber(today()) - 1 ? current : 0 };
}
