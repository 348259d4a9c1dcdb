// A whole puzzle, such as "cold _ w??d _ warm", may be pasted into any of the solver's boxes.

import { last, stepBetween } from "./spelling.js";

const isWord = (row) => !/[?_.]/.test(row);
const areAStep = (a, b) => stepBetween(a.toLowerCase(), b.toLowerCase()) !== null;

/** A full stop after a word is no blank. */
const unstopped = (row) => row.replace(/^([\p{L}\p{M}]+)[.!]$/u, "$1");

/** Rows may be numbered, and parted by arrows or hyphens. A row of dashes is a blank. */
function rowsIn(text) {
  const pair = /^\s*(\p{L}+) to (\p{L}+)[.!]?\s*$/u.exec(text);
  if (pair) return pair.slice(1);
  const rows = text
    .replace(/\d+[.):]|-*>|[→,;]/g, " ")
    .replace(/(\p{L})-(?=\p{L})/gu, "$1 ")
    .split(/\s+/)
    .filter(Boolean)
    .map(unstopped);
  const isDashes = (row) => /^[-–—]+$/.test(row);
  const dashesPartRows =
    rows.length > 3 && rows.every((row, at) => (row === "-") === (at % 2 === 1));
  if (dashesPartRows) return rows.filter((row) => !isDashes(row));
  return rows.map((row) => (isDashes(row) ? "_" : row));
}

/** Whether an end's box holds a puzzle, and not a phrase such as "ice cream" or "wi-fi". */
function holdsAPuzzle(text, otherText) {
  const rows = rowsIn(text);
  if (rows.length < 2) return false;
  const isMarked = !rows.every(isWord) || / to |[>→,;]| [-–—] |\d[.):]/.test(text);
  const isLadder = rows.length > 2 && rows.slice(1).every((row, at) => areAStep(rows[at], row));
  const standsAlone = !otherText.trim() && /\s/.test(text.trim());
  return isMarked || isLadder || standsAlone;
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
 * The `start`, the `end` and the list of rows `between` them, from what the boxes hold. The result
 * also says if its rows `areLeftOver` from the last question.
 */
export function puzzleIn(boxes, areLeftOver) {
  if (holdsAPuzzle(boxes.start, boxes.end)) return asPuzzle(rowsIn(boxes.start));
  if (holdsAPuzzle(boxes.end, boxes.start)) return asPuzzle(rowsIn(boxes.end));
  const start = unstopped(boxes.start.trim());
  const end = unstopped(boxes.end.trim());
  const between = rowsIn(boxes.between);
  if (!areLeftOver && hasOwnEnds(between, start, end)) return asPuzzle(between);
  return { start, end, between, areLeftOver };
}
