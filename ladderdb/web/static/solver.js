// The solver: ask the question that is in the address, and put the answer on the page.

import { examples, refused, solved, unsolved } from "./answers.js";
import { api, counted } from "./api.js";
import { isClean, showChoices, startChoices, vocabulary } from "./choices.js";
import { hinted } from "./hints.js";
import { address, byId, el, listIn } from "./shared.js";

const MOST_LADDERS = 200;
const ROOM_TO_NOTICE = 160; // pixels of the answer that must be on the screen

const result = byId("result");
let drawn = null; // the question that is on the page
let about = {}; // the index

async function draw({ keepTyped }) {
  const { start = "", end = "", avoid, allow, between = "", hint, rungs } = address();
  const rules = { words: vocabulary(), allow, avoid, clean: isClean() };
  const question = JSON.stringify([start, end, between, rules, hint, rungs]);
  if (question === drawn) return;
  showChoices({ keepTyped });
  drawn = question;
  const asking = Boolean(start && end);
  document.title = asking ? `${start} to ${end} · ladderdb` : "ladderdb";
  const restoreFocus = noteFocus();
  setBusy(asking);
  byId("solve-status").textContent = asking ? "Working…" : "";

  const shown = asking
    ? await answer(start, end, listIn(between), rules)
    : { view: await examples(about), summary: "" };
  if (question !== drawn) return; // a newer one has been asked
  if (shown.unanswered) drawn = null; // so that it can be asked again
  result.replaceChildren(shown.view);
  setBusy(false);
  byId("solve-status").textContent = shown.summary;
  restoreFocus();
}

/** While busy, the old answer keeps its place on the page, but is plainly no longer the answer. */
function setBusy(busy) {
  result.inert = busy;
  result.setAttribute("aria-busy", busy);
}

/**
 * A new answer replaces the button that was pressed. This gives a function that puts the focus on
 * the button now at the same height, or else on the heading.
 */
function noteFocus() {
  const strikeButtons = () => [...result.querySelectorAll(".strike")];
  const hadFocus = result.contains(document.activeElement);
  const position = strikeButtons().indexOf(document.activeElement);
  return () => {
    if (!hadFocus) return;
    const buttons = strikeButtons();
    if (byId("hint")) {
      (result.querySelector("#hint-actions button") ?? result.querySelector("h2")).focus();
      showHint();
    } else if (position >= 0 && buttons.length > 0) {
      buttons[Math.min(position, buttons.length - 1)].focus({ preventScroll: true });
    } else {
      result.querySelector("h2")?.focus();
    }
  };
}

/** The `view` of the answer, and a `summary` for a screen reader. */
async function answer(start, end, between, rules) {
  const wantsHint = Boolean(address().hint);
  const filling = !wantsHint && (between.length > 0 || /[?_.]/.test(start + end));
  const options = { ...rules, limit: wantsHint ? null : MOST_LADDERS };
  const found = filling
    ? await api("fill", { slots: [start, ...between, end], ...options })
    : await api("solve", { start, end, ...options });

  let content;
  let summary = found.message;
  if (wantsHint && ["ok", "no_ladder"].includes(found.status)) {
    ({ content, summary } = await hinted(found, rules));
  } else if (found.status === "ok") {
    content = await solved(found, filling);
    summary = `${counted(found.steps, "step")}: ${found.ladder.join(", ")}`;
  } else if (found.status === "no_ladder") {
    content = await unsolved(found, filling);
  } else {
    content = await refused(found, filling, about);
  }
  const view = el("div", { class: "card result" }, content);
  if (!found.status) return { view, summary: "The server did not answer.", unanswered: true };
  return { view, summary };
}

function showHint() {
  byId("hint-actions")?.scrollIntoView({ block: "nearest" });
  byId("hint")?.scrollIntoView({ block: "nearest" });
}

/** On a phone the form fills the screen, and the answer would arrive out of sight. */
function reveal() {
  const outOfSight = result.getBoundingClientRect().top > innerHeight - ROOM_TO_NOTICE;
  if (outOfSight && !byId("form-fault").textContent) result.scrollIntoView();
  showHint();
}

export function startSolver(info) {
  about = info;
  startChoices(info);
  let drawing = draw({ keepTyped: true });
  drawing.then(showHint);
  addEventListener("popstate", () => {
    const isFirstAnswer =
      result.querySelector(".examples") !== null && address().start && address().end;
    drawing = draw({ keepTyped: false });
    if (isFirstAnswer) drawing.then(reveal);
  });
  byId("solve-form").addEventListener("submit", () => drawing.then(reveal));
}
