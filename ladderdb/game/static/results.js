// A player's record: streaks, how their days went against par, and the time to the next puzzle.

import { codeOf, resultsInCode } from "./code.js";
import { minutesToMidnight, today } from "./days.js";
import { allResults, mergeResults, streaks } from "./saved.js";
import { byId, copy, el } from "./shared.js";
import { say, sayMinutes } from "./wording.js";

const FAR_OVER = 3; // steps over par, from which results share a bar

/** A result in a few words. */
export function gradeOf({ over, gaveUp }) {
  if (gaveUp) return say("results.gave_up");
  if (over === undefined) return say("results.done");
  if (over >= FAR_OVER) return say("results.far_over", { n: FAR_OVER });
  if (over > 0) return say("results.over", { n: over });
  return say(over < 0 ? "results.under" : "results.par");
}

export function streakFigures() {
  const { solved, current, best, canBeSaved } = streaks();
  const figure = (name, n) => el("div", {}, el("dt", {}, say(name)), el("dd", {}, `${n}`));
  const figures = el(
    "dl",
    { class: "figures" },
    figure("results.solved", solved),
    figure("results.streak", current),
    figure("results.best", best),
  );
  return el(
    "div",
    {},
    figures,
    canBeSaved && el("p", { class: "centred" }, say("results.can_save")),
  );
}

function bars() {
  const onTheDay = Object.values(allResults()).filter((result) => !result.late);
  const grades = onTheDay.map(gradeOf);
  const kinds = [...[-1, 0, 1, 2, FAR_OVER].map((over) => ({ over })), { gaveUp: true }];
  const rows = kinds.map(gradeOf).map((grade) => {
    const count = grades.filter((other) => other === grade).length;
    const bar = el("span", {}, `${count}`);
    bar.style.setProperty("--share", count / Math.max(grades.length, 1));
    return el("div", {}, el("dt", {}, grade), el("dd", {}, bar));
  });
  return el("dl", { class: "bars" }, rows);
}

const timeLeft = () => say("end.new_in", { time: sayMinutes(minutesToMidnight()) });

export const countdown = () =>
  el("p", { class: "countdown quiet", "data-day": today() }, timeLeft());

/** A countdown whose midnight has come is taken away. */
export function tickCountdowns() {
  for (const line of document.querySelectorAll(".countdown")) {
    line.textContent = line.dataset.day === today() ? timeLeft() : "";
  }
}

export function drawResults() {
  const leftOut = el("p", { class: "quiet small centred" }, say("results.only_on_the_day"));
  byId("figures").replaceChildren(streakFigures(), bars(), leftOut, countdown());
  byId("my-code").value = codeOf(allResults());
  byId("code-status").replaceChildren();
}

function mergeCode(event) {
  event.preventDefault();
  let message;
  try {
    const n = mergeResults(resultsInCode(byId("pasted-code").value));
    message = el("p", {}, say(n ? "code.merged" : "code.nothing_new", { n }));
    byId("pasted-code").value = "";
  } catch (error) {
    message = el("p", { class: "wrong" }, error.message);
  }
  dispatchEvent(new Event("recordchange"));
  drawResults();
  byId("code-status").replaceChildren(message);
  byId("code-status").scrollIntoView({ block: "nearest" });
}

export function startResults() {
  byId("copy-code").addEventListener("click", () =>
    copy(codeOf(allResults()), byId("code-status")),
  );
  byId("code-form").addEventListener("submit", mergeCode);
}
