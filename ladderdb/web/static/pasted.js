// A whole puzzle, such as "cold _ w??d _ warm", may be pasted into any of the solver's boxes.

import { last, stepBetween } from "./spelling.js";

const isWord = (row) => !/[?_.]/.test(row);
const isRow = (row) => /^[\p{L}\p{M}?_.\u200c\u200d]+$/u.test(row);
const areAStep = (a, b) => stepBetween(a.toLowerCase(), b.toLowerCase()) !== null;

/** A full stop after a word is no blank. */
const unstopped = (row) => row.replace(/^([\p{L}\p{M}]+)[.!]$/u, "$1");

/** Rows may be numbered, and parted by arrows or hyphens. A row of dashes is a blank. */
function rowsIn(text) {
  const pair = /^\s*(\p{L}+) to (\p{L}+)[.!]?\s*$/iu.exec(text);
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
  if (rows.length < 2 || !rows.every(isRow)) return false;
  const isMarked = !rows.every(isWord) || / to |[>→,;]| [-–—] |\d[.):]/i.test(text);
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

/** The puzzle of a player who has put their ladder so far in the first box, if they have. */
export function climbIn(boxes) {
  const [start, ...between] = rowsIn(boxes.start);
  const goal = rowsIn(boxes.end);
  const isClimb = between.length > 0 && goal.length === 1 && areAStep(start, between[0]);
  if (!isClimb) return null;
  const reachesGoal = last(between).toLowerCase() === goal[0].toLowerCase();
  return { start, end: goal[0], between: reachesGoal ? between.slice(0, -1) : between };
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
