// The one migration of what a browser saves. Version 1 stored it by the site's folder.

import { checksum } from "./code.js";
import { dayNumber } from "./days.js";
import { loadData } from "./puzzles.js";
import { mergeResults, puzzleOf, resultsIn, saveGames, savedGame } from "./saved.js";
import { FOLDER_PREFIX, folderPrefixes, recall, remember, stored } from "./storage.js";

const SETTINGS = ["clues", "practice", "played", "seen help", "moved on"];

/** Whether most of these games' days had this site's puzzles, as an earlier upload of it would. */
function areOfCalendar(games, { first_day: firstDay, puzzles }) {
  const days = games.map(puzzleOf).filter(({ day }) => day);
  const isOurs = ({ day, start, end }) =>
    puzzles[(dayNumber(day) - dayNumber(firstDay)) % puzzles.length]?.startsWith(
      `${start} ${end} `,
    );
  return days.filter(isOurs).length > days.length / 2;
}

function importOldSave(prefix, games) {
  mergeResults(resultsIn(stored(prefix, "results"), stored(prefix, "days")));
  saveGames([...recall("games", []), ...games.filter(({ id }) => !savedGame(id))]);
  for (const name of SETTINGS) {
    const value = recall(name) ?? stored(prefix, name);
    if (value !== null) remember(name, value);
  }
}

/** Copy what was stored for this folder, or for this site in another. The old stays as it is. */
export async function importOldSaves() {
  const seen = recall("older", {});
  let calendar = null;
  for (const prefix of folderPrefixes()) {
    const games = stored(prefix, "games") ?? [];
    const state = checksum(JSON.stringify([games, stored(prefix, "days")]));
    if (seen[prefix] === state) continue;
    if (prefix !== FOLDER_PREFIX) {
      calendar = calendar ?? (await loadData("calendar"));
      if (calendar.failed) continue;
    }
    if (prefix === FOLDER_PREFIX || areOfCalendar(games, calendar)) importOldSave(prefix, games);
    seen[prefix] = state;
    remember("older", seen);
  }
}
