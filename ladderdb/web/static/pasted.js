// A whole puzzle, such as "cold _ w??d _ warm", may be pasted into any of the solver's boxes.

import { last, stepBetween } from "./spelling.js";

const isWord = (row) => !/[?_.]/.test(row);

function rowsIn(text) {
  const rows = text.split(/[\s,;→>]+/).filter((row) => row && row !== "-");
  const words = rows.map((row) => row.replace(/-$/, "")); // of "cold->cord"
  return words.length === 3 && words[1] === "to" && words.every(isWord)
    ? [words[0], words[2]]
    : words;
}

const asPuzzle = (rows) => ({ start: rows[0], end: last(rows), between: rows.slice(1, -1) });

/** Whether what is in the box for the rungs has ends of its own. */
function hasOwnEnds(rows, start, end) {
  if (rows.length < 2 || !isWord(rows[0])) return false;
  if (!start && !end) return true;
  const followsStart = stepBetween(start.toLowerCase(), rows[0].toLowerCase()) !== null;
  return isWord(start) && !followsStart && rows.length > 2 && last(rows) !== "_";
}

/** The `start`, the `end` and the list of rows `between` them, from what the boxes hold. */
export function puzzleIn(boxes) {
  const wholePuzzle = [boxes.start, boxes.end].map(rowsIn).find((rows) => rows.length > 1);
  if (wholePuzzle) return asPuzzle(wholePuzzle);
  const [start, end, between] = [boxes.start.trim(), boxes.end.trim(), rowsIn(boxes.between)];
  return hasOwnEnds(between, start, end) ? asPuzzle(between) : { start, end, between };
}
