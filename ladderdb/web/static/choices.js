// The solver's form, and the address that it mirrors.

import { VOCABULARIES } from "./api.js";
import { nextLevel } from "./hints.js";
import { climbIn, puzzleIn } from "./pasted.js";
import { address, byId, el, go, listIn } from "./shared.js";
import { stepBetween } from "./spelling.js";

const OFFERED = {
  children: { label: "Children’s", note: "Words that readers of 7 to 9 know." },
  familiar: { label: "Familiar", note: "Words that nearly every adult knows." },
  everyday: { label: "Everyday", note: "The common words of a small dictionary." },
  standard: { label: "Standard", note: "The words of a large dictionary, some of them obscure." },
  all: { label: "Every word", note: "The rarest words too." },
};
const BOXES = ["start", "end", "between"];
const form = byId("solve-form");
let offered = []; // the vocabularies that differ on this index
let hasOffensive = false; // words that are not blocked
let missing = []; // those that it does not have at all
let areRungsEdited = false; // since the question in the address was shown

/** The vocabulary in the address, unless this index has none of that name. */
function chosenWords() {
  const { words = "standard" } = address();
  return Object.keys(VOCABULARIES).includes(words) && !missing.includes(words) ? words : "standard";
}

/** The vocabulary to ask the API for. Offensive words are left out until they are asked for. */
export function vocabulary() {
  const words = chosenWords();
  return words === "all" && !address().offensive ? "unblocked" : words;
}

/** Whether to leave out offensive words, even those that a user's own list counts as standard. */
export const isClean = () => !address().offensive;

/** With `keepTyped`, a box that was typed in while the page loaded is left as it is. */
export function showChoices({ keepTyped }) {
  const { allow, between, offensive } = address();
  const words = chosenWords();
  if (!keepTyped) areRungsEdited = false;
  for (const name of BOXES) {
    if (!(keepTyped && byId(name).value)) byId(name).value = address()[name] ?? "";
  }
  for (const box of form.querySelectorAll("[name=words]")) box.checked = box.value === words;
  for (const box of form.elements.allow) box.checked = listIn(allow).includes(box.value);
  form.elements.offensive.checked = Boolean(offensive);
  byId("offensive").hidden = !hasOffensive && (words !== "all" || !offered.includes("all"));
  const note = OFFERED[words]?.note ?? "";
  byId("vocabulary-note").textContent = byId("vocabularies").hidden ? "" : note;
  if (between) byId("fill").open = true;
  byId("form-fault").textContent = "";
}

/** Whether a pair is the last one with a slip put right: one end is the same, or both are close. */
function isCorrection({ start, end }, previous) {
  const ends = [
    [start, previous.start],
    [end, previous.end],
  ].map((both) => both.map((word) => word.toLowerCase()));
  return ends.some(([now, was]) => now === was) || ends.every((both) => stepBetween(...both));
}

/** The `hint` and `rungs` of the address. Asking again about the same ladder tells a little more. */
function hintToGive(between, isSamePair, isAskedAgain) {
  const isSameLadder = isSamePair && address().hint && !between.length;
  if (isSameLadder) return { hint: isAskedAgain ? nextLevel() : address().hint };
  const firstBlank = between.findIndex((row) => /[?_.]/.test(row));
  return { hint: 1, rungs: firstBlank < 0 ? between : between.slice(0, firstBlank) };
}

function submit(event) {
  event.preventDefault();
  const asksForHint = event.submitter === byId("just-a-hint");
  const wantsHint = asksForHint || (event.type !== "submit" && Boolean(address().hint));
  const data = new FormData(form);
  const previous = address();
  const wereAnswered = Boolean(previous.start && previous.end) && !areRungsEdited;
  const boxes = Object.fromEntries(data);
  const puzzle = (wantsHint && climbIn(boxes)) || puzzleIn(boxes, wereAnswered);
  const { start, end, areLeftOver } = puzzle;
  const chosen = {
    words: data.get("words") ?? (previous.words && chosenWords()),
    allow: data.getAll("allow"),
    offensive: data.has("offensive") ? 1 : null,
  };
  if (start && end) {
    // A new pair is a new question, so it takes none of the last one's rungs or struck words.
    const samePair =
      `${start} ${end}`.toLowerCase() === `${previous.start} ${previous.end}`.toLowerCase();
    const between = areLeftOver && !isCorrection(puzzle, previous) ? [] : puzzle.between;
    const asked = wantsHint
      ? { ...hintToGive(between, samePair, asksForHint), between: null }
      : { between: between.join(" "), hint: null, rungs: null };
    go({ start, end, ...chosen, ...asked, avoid: samePair ? previous.avoid : null });
    showChoices({ keepTyped: false }); // a pasted puzzle is shared out, even if it is not a new one
  } else if (event.type === "submit") {
    byId("form-fault").textContent = `Type a word in the ${start ? "To" : "From"} box.`;
    byId(start ? "end" : "start").focus();
  } else {
    // A choice was changed with an end missing. The last answer stays, and so does what is typed.
    const wereEdited = areRungsEdited;
    go(chosen);
    for (const name of BOXES) byId(name).value = data.get(name);
    areRungsEdited = wereEdited;
  }
}

const sizeIn = (info, words) => (words === "all" ? info.words : info[`${words}_words`]);

/** Whether an index has a vocabulary, and it is not just another under a second name. */
function makesADifference(name, info) {
  const sizeOf = (words) => sizeIn(info, words);
  if (!sizeOf(name)) return false;
  if (name === "everyday" && sizeOf(name) === sizeOf("familiar")) return false;
  return name === "standard" || sizeOf(name) !== sizeOf("standard");
}

function radioButton(name) {
  const input = el("input", { type: "radio", name: "words", value: name });
  return el("label", {}, input, el("span", {}, OFFERED[name].label));
}

/** Offers only what makes a difference on this index. */
export function startChoices(info) {
  if (!info.children_words) OFFERED.familiar.note = "The commonest words of this list.";
  if (info.sources?.some(({ role, name }) => role === "words" && name !== "builtin")) {
    OFFERED.standard.note = "The whole list, less any blocked words.";
    OFFERED.all.note = "The whole list. Blocked words are shown only if you ask.";
  }
  hasOffensive = info.offensive_words > 0;
  offered = Object.keys(OFFERED).filter((name) => makesADifference(name, info));
  missing = info.failed ? [] : Object.keys(OFFERED).filter((name) => !sizeIn(info, name));
  byId("vocabularies").append(el("div", {}, offered.map(radioButton)));
  byId("vocabularies").hidden = offered.length < 2;
  byId("moves").hidden = !info.moves?.length;
  byId("between").addEventListener("input", () => {
    areRungsEdited = true;
  });
  form.addEventListener("submit", submit);
  // Enter presses the first button, which would give the answer away to a player who has a hint.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !address().hint || event.target.tagName !== "INPUT") return;
    event.preventDefault();
    byId("just-a-hint").click();
  });
  form.addEventListener("change", (event) => {
    if (["radio", "checkbox"].includes(event.target.type)) submit(event);
  });
}
