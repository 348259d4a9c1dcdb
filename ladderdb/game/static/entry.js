// The row that is being typed. A real input, unseen, holds its text and its caret, so that dead
// keys, pasting and screen readers work. The tiles are a picture of that input.

import { byId, el } from "./shared.js";
import { last, letters } from "./spelling.js";

const MOST_EXTRA_BOXES = 3; // for a word that is typed too long

const input = byId("rung");
const row = byId("typed");
let above = []; // the letters of the word above
let isRefused = false;
let isTypingOver = false; // the selected letter is only the one after that last typed
let handlers = {};

const typedLetters = () => letters(input.value);
const beforeCaret = () => letters(input.value.slice(0, input.selectionStart));

export const focusEntry = () => input.focus({ preventScroll: true });

function draw() {
  const typed = typedLetters();
  const size = Math.max(above.length, typed.length);
  const caret = Math.min(beforeCaret().length, size - 1);
  const boxes = Array.from({ length: size }, (_, at) =>
    el("span", { class: at === caret && "caret", onclick: () => tap(at) }, typed[at]),
  );
  row.replaceChildren(...boxes);
  row.classList.toggle("refused", isRefused);
  handlers.onResize(size);
}

/** Select a letter, so that the next one typed replaces it. */
function select(at) {
  const offsetOf = (count) => typedLetters().slice(0, count).join("").length;
  input.setSelectionRange(offsetOf(at), offsetOf(at + 1));
}

/** Empty boxes are filled from the word above, so a tap and one key make a step. */
function tap(at) {
  const typed = typedLetters();
  input.value = [...typed, ...above.slice(typed.length)].join("");
  focusEntry();
  select(at);
  edited();
}

function edited() {
  isRefused = false;
  isTypingOver = false;
  const most = above.length + MOST_EXTRA_BOXES;
  if (typedLetters().length > most) input.value = typedLetters().slice(0, most).join("");
  draw();
  handlers.onEdit();
}

/** In a full row, each letter that is typed replaces the next. */
function inserted() {
  if (typedLetters().length === above.length) select(beforeCaret().length);
  edited();
  isTypingOver = true;
}

export function typeLetter(letter) {
  input.setRangeText(letter, input.selectionStart, input.selectionEnd, "end");
  inserted();
}

/** A refused word is wholly selected, but deleting takes only its last letter. */
export function deleteLetter() {
  if (!input.value) {
    handlers.onEmptyDelete();
    return;
  }
  if (isRefused) select(typedLetters().length);
  if (isTypingOver) input.selectionEnd = input.selectionStart;
  let from = input.selectionStart;
  if (from === input.selectionEnd) from -= last(beforeCaret())?.length ?? 0;
  input.setRangeText("", from, input.selectionEnd, "end");
  edited();
}

export const enterWord = () => handlers.onWord(input.value);

/** Shake the word, and let the next letter typed begin another. */
export function refuse() {
  row.classList.remove("refused");
  row.getBoundingClientRect(); // so that a second refusal shakes it again
  isRefused = true;
  isTypingOver = false;
  input.setSelectionRange(0, input.value.length);
  draw();
}

/** Begin the row that follows this word. */
export function resetEntry(wordAbove, text = "") {
  above = letters(wordAbove);
  isRefused = false;
  input.value = text;
  row.dir = /[\u0590-\u08ff]/.test(wordAbove) ? "rtl" : "ltr"; // an empty row cannot tell
  draw();
}

/** Keys are sent to the row wherever the focus is, unless the thing in focus has a use for them. */
function routeKey(event) {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // AltGr is Ctrl and Alt
  if (isShortcut || event.isComposing || !input.offsetParent) return;
  if (event.target !== input && event.target.matches("select, input:not([type]), textarea")) return;
  if (event.key === "Backspace") {
    event.preventDefault();
    focusEntry();
    if (input.value || !event.repeat) deleteLetter();
  } else if (event.key === "Enter" && !event.target.closest("a, button")) {
    event.preventDefault();
    enterWord();
  } else if (/^([\p{L}\p{M}]|Dead|Process)$/u.test(event.key)) {
    focusEntry(); // the browser then types the letter there
  } else if (event.key === " " && event.target === input) {
    event.preventDefault();
  }
}

/** The handlers are `onWord(text)`, `onEdit()`, `onEmptyDelete()` and `onResize(boxes)`. */
export function startEntry(given) {
  handlers = given;
  document.addEventListener("keydown", routeKey);
  input.addEventListener("input", (event) => {
    if (event.inputType === "insertText") inserted();
    else edited();
  });
  input.addEventListener("keyup", (event) => {
    if (/^(Arrow|Home|End)/.test(event.key)) edited();
  });
  byId("turn").addEventListener("submit", (event) => {
    event.preventDefault();
    enterWord();
  });
}
