// Equally short ladders as one picture: a row for each step, a line for each move.

import { el, fill } from "./shared.js";
import { letters } from "./spelling.js";

const MOST_WIDTH = 560;
const MARGINS = 48;
const ROW = 52;
const PILL = 26;

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** The rows and moves of as many of the best ladders as fit. */
function merge(ladders, mostInRow) {
  const rows = ladders[0].map(() => []);
  const parents = new Map(ladders[0].slice(0, 1).map((word) => [word, new Set()]));
  let shown = 0;
  for (const ladder of ladders) {
    if (ladder.some((word, at) => rows[at].length >= mostInRow && !rows[at].includes(word))) break;
    ladder.forEach((word, at) => {
      if (!rows[at].includes(word)) rows[at].push(word);
      if (at) parents.set(word, (parents.get(word) ?? new Set()).add(ladder[at - 1]));
    });
    shown += 1;
  }
  return { rows, parents, shown };
}

/** Each word's place. Sorting a row by where its parents stand keeps lines from crossing. */
function layOut(rows, parents, pitch) {
  const places = new Map();
  const pull = (word) => {
    const above = [...parents.get(word)];
    return above.reduce((sum, parent) => sum + places.get(parent).x, 0) / above.length;
  };
  rows.forEach((row, at) => {
    row.sort((a, b) => pull(a) - pull(b));
    row.forEach((word, i) => places.set(word, { x: (i - (row.length - 1) / 2) * pitch, y: at * ROW }));
  });
  return places;
}

/** It is never scaled, so that its words stay legible: a narrower `space` shows fewer ladders. */
export function diagram(given, count, space) {
  // A word may stand in different rows of ladders that are not the shortest.
  const ladders = given.map((ladder) => ladder.map((word, at) => `${word} ${at}`));
  const best = ladders[0];
  const pill = 20 + 9 * Math.max(...given.flat().map((word) => letters(word).length));
  const pitch = pill + 10;
  const room = Math.min(MOST_WIDTH, space - MARGINS);
  const { rows, parents, shown } = merge(ladders, Math.max(2, Math.floor(room / pitch)));
  const places = layOut(rows, parents, pitch);

  const lines = [...parents].flatMap(([word, above]) =>
    [...above].map((parent) => {
      const [from, to] = [places.get(parent), places.get(word)];
      const d = `M${from.x} ${from.y + PILL / 2}L${to.x} ${to.y - PILL / 2}`;
      return svg("path", { d, class: best.includes(word) && best.includes(parent) && "chosen" });
    }),
  );
  lines.sort((a, b) => a.classList.length - b.classList.length);
  const pills = [...places].map(([word, { x, y }]) =>
    svg(
      "g",
      { class: best.includes(word) && "chosen" },
      svg("rect", { x: x - pill / 2, y: y - PILL / 2, width: pill, height: PILL, rx: PILL / 2 }),
      svg("text", { x, y }, word.split(" ")[0]),
    ),
  );

  const width = Math.max(...rows.map((row) => row.length)) * pitch;
  const height = rows.length * ROW;
  const some = shown !== count ? `The best ${shown} of them` : `All ${shown}`;
  const caption = `${some}, with the chosen ladder in bold`;
  const viewBox = `${-width / 2} ${-ROW / 2} ${width} ${height}`;
  const listed = given.slice(0, shown).map((ladder) => el("li", {}, ladder.join(", ")));
  return el(
    "figure",
    { class: "diagram" },
    svg("svg", { viewBox, width, height, role: "img", "aria-label": "The ladders, as one diagram" }, lines, pills),
    el(
      "figcaption",
      { class: "quiet" },
      el("details", {}, el("summary", {}, caption), el("ol", {}, listed)),
    ),
  );
}
