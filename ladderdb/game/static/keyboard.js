// The keyboard on the screen, made from the letters that the words use.

import { deleteLetter, enterWord, typeLetter } from "./entry.js";
import { button, byId, el } from "./shared.js";
import { say } from "./wording.js";

const MOST_KEYS = 80; // with more letters than this, the device's own keyboard does better
const MOST_IN_A_ROW = 11;

/** The wording's rows if they suit these letters, below rows of any letters that they lack. */
function layOut(used) {
  const usual = say("keyboard")
    .split(" ")
    .map((keys) => [...keys]);
  const rows = usual.flat().some((letter) => used.has(letter)) ? usual : [];
  const others = [...used].filter((letter) => !rows.flat().includes(letter)).sort();
  const otherRows = [];
  const rowLength = Math.ceil(others.length / Math.ceil(others.length / MOST_IN_A_ROW));
  for (let at = 0; at < others.length; at += rowLength) {
    otherRows.push(others.slice(at, at + rowLength));
  }
  return [...otherRows, ...rows];
}

/** A key never takes the focus, which stays in the row. */
function key(label, onPress, more = {}) {
  const onmousedown = (event) => event.preventDefault();
  return button(label, onPress, { tabindex: -1, onmousedown, ...more });
}

export function drawKeyboard(words) {
  const used = new Set([...words.entries.keys()].join(""));
  const fits = used.size <= MOST_KEYS;
  byId("rung").inputMode = fits ? "none" : "text";
  const letterKey = (letter) => key(letter, () => typeLetter(letter));
  const rows = fits ? layOut(used).map((keys) => keys.map(letterKey)) : [[]];

  const bottom = rows[rows.length - 1];
  bottom.push(key("⌫", deleteLetter, { class: "wide", "aria-label": say("play.delete") }));
  bottom.unshift(key("↵", enterWord, { class: "wide primary", "aria-label": say("play.enter") }));
  byId("keyboard").replaceChildren(...rows.map((keys) => el("div", {}, keys)));
}
