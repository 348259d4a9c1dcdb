// A player's record: streaks, how their days went against par, and the time to the next puzzle.

import { minutesToMidnight, today } from "./days.js";
import { resultsOnTheDay, streaks } from "./saved.js";
import { byId, el } from "./shared.js";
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
  const { solved, current, best } = streaks();
  const figure = (name, n) => el("div", {}, el("dt", {}, say(name)), el("dd", {}, `${n}`));
  return el(
    "dl",
    { class: "figures" },
    figure("results.solved", solved),
    figure("results.streak", current),
    figure("results.best", best),
  );
}

function bars() {
  const grades = resultsOnTheDay().map(gradeOf);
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
  byId("figures").replaceChildren(streakFigures(), bars(), countdown());
}
