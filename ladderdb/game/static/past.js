// The list of past days, each with how the player did, and of the other unfinished games.

import { dayBefore, dayNumber, yesterday } from "./days.js";
import { TooEarly, daily } from "./puzzles.js";
import { gradeOf } from "./results.js";
import { gameOfDay, resultOf, unfinishedGames } from "./saved.js";
import { button, byId, el, go } from "./shared.js";
import { say, sayDay } from "./wording.js";

const DAYS_AT_A_TIME = 14;

function row({ day, start, end, link = { day } }) {
  const result = day ? resultOf(day) : null;
  const isUnfinished = !result && (!day || gameOfDay(day));
  const when = day && sayDay(day, { weekday: "short", day: "numeric", month: "short" });
  const label = [
    el(
      "span",
      { class: "quiet" },
      when || say("aim" in link ? "puzzle.practice" : "puzzle.shared"),
    ),
    el("span", {}, say("puzzle.title", { start, end })),
    el(
      "span",
      { class: "quiet" },
      isUnfinished ? say("past.unfinished") : result && gradeOf(result),
    ),
  ];
  const choose = button(label, () => go(link, { keep: false }));
  return el("li", {}, choose);
}

/** The unfinished games that are not among the first days listed, and then those days. */
export function drawPast() {
  const isListed = ({ day }) => day && dayNumber(yesterday()) - dayNumber(day) < DAYS_AT_A_TIME;
  const others = unfinishedGames().filter((game) => !isListed(game));
  byId("unfinished").replaceChildren(...others.map(row));
  drawPastDays(yesterday(), []);
}

/** List the days from this one backwards, below the `rows` that are there already. */
async function drawPastDays(latest, rows) {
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
