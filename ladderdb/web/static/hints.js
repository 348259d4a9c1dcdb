// "Just a hint": the steps left, then which letter to change, then the word, and nothing more.
// The address has the player's `rungs` so far, and in `hint`, how much has been told.

import { VOCABULARIES, api, counted } from "./api.js";
import { askAgain, avoided, chip, heading, struckOut } from "./parts.js";
import { address, button, el, go, ladderList, listIn, tiles } from "./shared.js";
import { last, letters, stepBetween } from "./spelling.js";
import { say } from "./wording.js";

const [STEPS_LEFT, WHICH_LETTER, THE_WORD] = [1, 2, 3];

/** The value of `hint` that tells a little more than the address does now. */
export const nextLevel = () => Math.min(level() + 1, THE_WORD);

const level = () => (address().hint ? Number(address().hint) || STEPS_LEFT : 0);

/** The changes to the address that make this the player's ladder. */
const climbTo = (ladder) => ({ rungs: ladder.slice(1), hint: STEPS_LEFT });

function ladderSoFar(ladder, end) {
  const rows = ladder.map((word, at) => {
    const isEnd = at === 0 || word === end;
    return el("li", { class: isEnd && "end", "data-word": word }, tiles(word, ladder[at - 1]));
  });
  if (last(ladder) !== end) {
    rows.push(el("li", { class: "to-come", "aria-hidden": "true" }, "⋮"));
    rows.push(el("li", { class: "end", "data-word": end }, tiles(end)));
  }
  return el("section", { class: "shown" }, ladderList([...ladder, end], "Your ladder", rows));
}

/** A box for the player's own next word, which is checked before it joins their ladder. */
function nextWordForm(ladder, allow) {
  const input = el("input", { maxlength: 256, autocapitalize: "none", autocomplete: "off" });
  const fault = el("p", { class: "wrong", role: "alert" });
  async function add(event) {
    event.preventDefault();
    if (!input.value.trim()) return;
    const verdict = await api("check", { ladder: [...ladder, input.value.trim()], allow });
    if (verdict.valid) go(climbTo(verdict.ladder));
    else fault.textContent = verdict.problem?.message ?? verdict.message;
  }
  const label = el("label", {}, "Your next word ", input);
  return [el("form", { class: "own-word", onsubmit: add }, label, el("button", {}, "Add")), fault];
}

function whichLetter(current, next) {
  const { move, position } = stepBetween(current, next);
  return say(`hint.${move}`, { n: position + 1, letter: letters(current)[position] });
}

/** The sentences and buttons for a player who has a way on. */
function advice(ladder, end, { steps, words: [word] }) {
  const sentences = [say("hint.to_go", { n: steps })];
  const more = (label) => button(label, () => go({ hint: nextLevel() }), { class: "primary" });
  const take = (label) => button(label, () => go(climbTo([...ladder, word])), { class: "primary" });
  if (steps === 1) {
    return { sentences: [...sentences, `Go straight to ${end}.`], buttons: [take(`Add ${end}`)] };
  }
  if (level() < WHICH_LETTER) return { sentences, buttons: [more("Which letter?")] };
  sentences.push(whichLetter(last(ladder), word));
  if (level() < THE_WORD) return { sentences, buttons: [more("Which word?")] };
  sentences.push(say("hint.word", { word }));
  const strike = chip(`My game refuses ${word}`, { avoid: [...avoided(), word] });
  return { sentences, buttons: [take(`Add ${word}`), strike] };
}

/** The same, with any advice to go back, or for a player who has no way on. */
function adviceOrWayBack(ladder, end, hint, solution) {
  if (hint.steps === 0) {
    return { sentences: [`You are there, in ${counted(ladder.length - 1, "step")}.`], buttons: [] };
  }
  const { sentences, buttons } = hint.steps
    ? advice(ladder, end, hint)
    : { sentences: [], buttons: [] };
  if (hint.back) {
    const { rungs, word, steps } = hint.back;
    const how = `back ${counted(rungs, "step")}, to ${word}`;
    if (hint.steps) sentences.push(`It is shorter to go ${how}, which has ${steps} to go.`);
    else sentences.push(`${last(ladder)} is a dead end. Go ${how}.`);
    buttons.push(chip(`Go back to ${word}`, climbTo(ladder.slice(0, -rungs))));
  } else if (!hint.steps) {
    sentences.push(`There is no ladder from ${ladder[0]} to ${end} in these words.`);
    const words = solution.bridge_words;
    if (words) buttons.push(askAgain(`Allow ${VOCABULARIES[words]}`, { words, offensive: null }));
  }
  return { sentences, buttons };
}

/** The `content` and `summary` of a hint, for a `solution` whose ends are words. */
export async function hinted(solution, { words, allow, avoid }) {
  const { start, end } = solution;
  const verdict = await api("check", { ladder: [start, ...listIn(address().rungs)], allow });
  const problem = verdict.ladder?.length > 1 ? verdict.problem : null;
  const ladder = verdict.ladder?.slice(0, problem ? problem.position - 1 : undefined) ?? [start];
  const question = { current: last(ladder), end, earlier: ladder.slice(0, -1), used: avoid };
  const hint = await api("hint", { ...question, words, allow });
  if (hint.failed) return { content: el("p", {}, hint.message), summary: hint.message };

  const { sentences, buttons } = adviceOrWayBack(ladder, end, hint, solution);
  if (ladder.length > 1 && hint.back?.rungs !== 1) {
    buttons.push(chip("Undo", climbTo(ladder.slice(0, -1))));
  }
  const summary = sentences.join(" ");
  const content = [
    heading(`A hint for ${start} to ${end}`),
    problem && el("p", { class: "wrong" }, `${problem.message} So your ladder stops before that.`),
    ladderSoFar(ladder, end),
    el("p", { id: "hint" }, summary),
    el("p", { class: "actions", id: "hint-actions" }, buttons),
    struckOut(),
    hint.steps !== 0 && nextWordForm(ladder, allow),
    el("p", {}, chip("Show the whole answer", { hint: null, rungs: null })),
  ];
  return { content, summary };
}
