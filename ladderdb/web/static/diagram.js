// Equally short ladders as one picture: a row for each step, a line for each move.

import { byId, el, fill } from "./shared.js";

// In pixels.
const MOST_WIDTH = 560;
const MARGINS = 48;
const ROW_HEIGHT = 52;
const PILL_HEIGHT = 26;
const PILL_PADDING = 20;
const PILL_GAP = 10;
const FONT = "bold 14px system-ui, sans-serif"; // of the chosen words, in solver.css

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// A node is a word in a row, as one word may stand in different rows of a filled-in ladder.
const nodeOf = (word, row) => `${word} ${row}`;
const wordOf = (node) => node.split(" ")[0];

/** The nodes of each row and the parents of each node, for as many of the best ladders as fit. */
function merge(ladders, mostInRow) {
  const rows = ladders[0].map(() => []);
  const parents = new Map();
  const fits = (node, at) => rows[at].includes(node) || rows[at].length < mostInRow;
  let shown = 0;
  for (const ladder of ladders) {
    if (!ladder.every(fits)) break;
    ladder.forEach((node, at) => {
      if (!parents.has(node)) {
        parents.set(node, new Set());
        rows[at].push(node);
      }
      if (at > 0) parents.get(node).add(ladder[at - 1]);
    });
    shown += 1;
  }
  return { rows, parents, shown };
}

/** Each node's place. Sorting a row by where its parents stand keeps lines from crossing. */
function layOut(rows, parents, pitch) {
  const places = new Map();
  function middleOfParents(node) {
    const xs = [...parents.get(node)].map((parent) => places.get(parent).x);
    return xs.reduce((sum, x) => sum + x, 0) / xs.length;
  }
  rows.forEach((row, at) => {
    if (at > 0) row.sort((a, b) => middleOfParents(a) - middleOfParents(b));
    const middle = (row.length - 1) / 2;
    row.forEach((node, i) => places.set(node, { x: (i - middle) * pitch, y: at * ROW_HEIGHT }));
  });
  return places;
}

/** The lines of the best ladder come last, so that they are drawn on top. */
function lines(parents, places, best) {
  const plain = [];
  const chosen = [];
  for (const [node, above] of parents) {
    for (const parent of above) {
      const from = places.get(parent);
      const to = places.get(node);
      const d = `M${from.x} ${from.y + PILL_HEIGHT / 2}L${to.x} ${to.y - PILL_HEIGHT / 2}`;
      if (best.includes(node) && best.includes(parent)) {
        chosen.push(svg("path", { d, class: "chosen" }));
      } else {
        plain.push(svg("path", { d }));
      }
    }
  }
  return [...plain, ...chosen];
}

function pill(node, { x, y }, width, isChosen) {
  const height = PILL_HEIGHT;
  const outline = svg("rect", {
    x: x - width / 2,
    y: y - height / 2,
    width,
    height,
    rx: height / 2,
  });
  return svg("g", { class: isChosen && "chosen" }, outline, svg("text", { x, y }, wordOf(node)));
}

function caption(shown, count) {
  const some = shown.length === count ? `All ${count}` : `The best ${shown.length} of them`;
  const summary = el("summary", {}, `${some}, with the chosen ladder in bold`);
  const items = shown.map((ladder) => el("li", {}, ladder.join(", ")));
  return el("figcaption", { class: "quiet" }, el("details", {}, summary, el("ol", {}, items)));
}

function widestOf(words) {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = FONT;
  return Math.ceil(Math.max(...[...new Set(words)].map((word) => pen.measureText(word).width)));
}

/** A narrower `space` shows fewer ladders. It is scaled down only if two words will not fit. */
function picture({ ladders, count }, space) {
  const nodes = ladders.map((ladder) => ladder.map(nodeOf));
  const best = nodes[0];
  const pillWidth = PILL_PADDING + widestOf(ladders.flat());
  const pitch = pillWidth + PILL_GAP;
  const room = Math.min(MOST_WIDTH, space - MARGINS);
  const { rows, parents, shown } = merge(nodes, Math.max(2, Math.floor(room / pitch)));
  const places = layOut(rows, parents, pitch);

  const width = Math.max(...rows.map((row) => row.length)) * pitch;
  const height = rows.length * ROW_HEIGHT;
  const viewBox = `${-width / 2} ${-ROW_HEIGHT / 2} ${width} ${height}`;
  const drawing = svg(
    "svg",
    { viewBox, width, height, role: "img", "aria-label": "The ladders, as one diagram" },
    lines(parents, places, best),
    [...places].map(([node, place]) => pill(node, place, pillWidth, best.includes(node))),
  );
  return [drawing, caption(ladders.slice(0, shown), count)];
}

/** The diagram of an answer, which is drawn again when the page's width changes. */
export function diagram(title, found) {
  const figure = el("figure", { class: "diagram" });
  let drawnFor = null;
  function draw() {
    const space = byId("result").clientWidth;
    if (space === drawnFor) return;
    drawnFor = space;
    figure.replaceChildren(el("h3", {}, title), ...picture(found, space));
  }
  draw();
  window.onresize = draw; // in place of the last diagram's
  return figure;
}
