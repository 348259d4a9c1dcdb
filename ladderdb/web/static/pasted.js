// A whole puzzle, such as "cold _ w??d _ warm", may be pasted into any of the solver's boxes.

import { last, stepBetween } from "./spelling.js";

const isWord = (row) => !/[?_.]/.test(row);
const areAStep = (a, b) => stepBetween(a.toLowerCase(), b.toLowerCase()) !== null;

/** Rows may be numbered, and parted by arrows or hyphens. A row of dashes is a blank. */
function rowsIn(text) {
  const pair = /^\s*(\p{L}+) to (\p{L}+)[.!]?\s*$/u.exec(text);
  if (pair) return pair.slice(1);
  const rows = text
    .replace(/\d+[.):]|-*>|[→,;]/g, " ")
    .replace(/(\p{L})-(?=\p{L})/gu, "$1 ")
    .split(/\s+/)
    .filter(Boolean);
  const isDashes = (row) => /^[-–—]+$/.test(row);
  const dashesPartRows =
    rows.length > 3 && rows.every((row, at) => (row === "-") === (at % 2 === 1));
  if (dashesPartRows) return rows.filter((row) => !isDashes(row));
  return rows.map((row) => (isDashes(row) ? "_" : row));
}

const asPuzzle = (rows) => ({ start: rows[0], end: last(rows), between: rows.slice(1, -1) });

/** Whether the box for the rungs holds a puzzle with ends of its own. In doubt, it holds rungs. */
function hasOwnEnds(rows, start, end) {
  if (rows.length < 2 || !isWord(rows[0]) || !isWord(last(rows))) return false;
  if ((!start && !end) || rows[0].toLowerCase() === start.toLowerCase()) return true;
  const joinsAnEnd = areAStep(start, rows[0]) || areAStep(last(rows), end);
  return !joinsAnEnd && !rows.every(isWord);
}

/**
 * The `start`, the `end` and the list of rows `between` them, from what the boxes hold. Rungs that
 * are `leftOver` from the last question were not pasted.
 */
export function puzzleIn(boxes, leftOver) {
  const wholePuzzle = [boxes.start, boxes.end].map(rowsIn).find((rows) => rows.length > 1);
  if (wholePuzzle) return asPuzzle(wholePuzzle);
  const typed = {
    start: boxes.start.trim(),
    end: boxes.end.trim(),
    between: rowsIn(boxes.between),
  };
  const isPasted = boxes.between !== leftOver && hasOwnEnds(typed.between, typed.start, typed.end);
  return isPasted ? asPuzzle(typed.between) : typed;
}
