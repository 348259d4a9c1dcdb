// The list of past days, each with how the player did.

import { dayBefore, yesterday } from "./days.js";
import { TooEarly, daily } from "./puzzles.js";
import { gradeOf } from "./results.js";
import { resultOf } from "./saved.js";
import { button, byId, el, go } from "./shared.js";
import { say, sayDay } from "./wording.js";

const DAYS_AT_A_TIME = 14;

function row({ day, start, end }) {
  const result = resultOf(day);
  const label = [
    el(
      "span",
      { class: "quiet" },
      sayDay(day, { weekday: "short", day: "numeric", month: "short" }),
    ),
    el("span", {}, say("puzzle.title", { start, end })),
    el("span", { class: "quiet" }, result && gradeOf(result)),
  ];
  const choose = button(label, () => go({ day }, { keep: false }));
  return el("li", {}, choose);
}

/** List the days from this one backwards, below the `rows` that are there already. */
export async function drawPastDays(latest = yesterday(), rows = []) {
  let day = latest;
  let hasEarlier = true;
  let note = say("puzzle.past");
  byId("earlier").hidden = true;
  try {
    for (let count = 0; count < DAYS_AT_A_TIME; count++) {
      rows.push(row(await daily(day)));
      day = dayBefore(day);
    }
  } catch (error) {
    hasEarlier = false;
    if (!(error instanceof TooEarly)) note = error.message;
    else if (!rows.length) note = say("past.none");
  }
  byId("past-note").textContent = note;
  byId("past-days").replaceChildren(...rows);
  byId("earlier").hidden = !hasEarlier;
  byId("earlier").onclick = () => drawPastDays(day, rows);
}
