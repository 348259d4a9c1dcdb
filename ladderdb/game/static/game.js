// The game's page: which puzzle is on the table, and what happens to it at midnight.

import { today, yesterday } from "./days.js";
import { endCluesOf, kindOf, titleOf } from "./messages.js";
import { importOldSaves } from "./older.js";
import { closePanel, openPanel, startPanels } from "./panels.js";
import { startPractice } from "./practice.js";
import { TooEarly, puzzleAt, settings } from "./puzzles.js";
import { startResults, tickCountdowns } from "./results.js";
import { halfPlayed, resultOf, unfinishedGames } from "./saved.js";
import { address, button, byId, go } from "./shared.js";
import { recall, remember } from "./storage.js";
import { isUnderWay, setTable, startTable } from "./table.js";
import { say } from "./wording.js";

const DATE_CHECK_MS = 20_000;
const MOST_OFFERS = 2;
const SMALL_HOURS = 4; // until then, a player who comes back is still on yesterday's puzzle

let puzzle = null;
let openedOn = today();
let isTooEarly = false;
let visits = 0; // so that a puzzle that loads late cannot replace a newer one

const asksForToday = (link) => !link.day && !(link.start && link.end);

function goToToday() {
  remember("moved on", today());
  go({ daily: 1 }, { keep: false });
}

/** Buttons for today's puzzle, and for any game that was left unfinished. */
function drawOffers() {
  const offers = [];
  const offer = (label, onClick) => offers.push(button(label, onClick, { class: "chip" }));

  if (puzzle?.day === today()) {
    // Yesterday's comes first, as it may save the streak.
    const games = unfinishedGames().filter(({ day }) => day !== today());
    games.sort((a, b) => (b.day === yesterday()) - (a.day === yesterday()));
    for (const game of games.slice(0, MOST_OFFERS)) {
      offer(say("puzzle.carry_on", game), () => go(game.link, { keep: false }));
    }
    if (games.length > MOST_OFFERS) offer(say("past.all_unfinished"), () => openPanel("past"));
  } else if (!isTooEarly) {
    offer(say("puzzle.today"), goToToday);
  }
  byId("offers").replaceChildren(...offers);
}

/** Show the puzzle of a link. */
async function open(link) {
  visits += 1;
  const visit = visits;
  byId("table").setAttribute("aria-busy", "true");
  let found = null;
  let trouble = null;
  try {
    found = await puzzleAt(link);
  } catch (error) {
    trouble = error;
  }
  if (visit !== visits) return;

  puzzle = found;
  openedOn = today();
  isTooEarly = trouble instanceof TooEarly && asksForToday(link);
  byId("table").removeAttribute("aria-busy");
  byId("kind").textContent = puzzle ? kindOf(puzzle) : "";
  byId("play-title").textContent = puzzle ? titleOf(puzzle) : say("puzzle.none");
  byId("end-clues").textContent = puzzle ? endCluesOf(puzzle) : "";
  byId("trouble").textContent = trouble?.message ?? "";
  byId("trouble").className = isTooEarly ? "" : "wrong";
  drawOffers();
  setTable(puzzle);
}

/** The plain address is today's puzzle, unless midnight has come in the middle of yesterday's. */
function firstLink() {
  const link = address();
  const wasReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const isSameSitting = wasReloaded || new Date().getHours() < SMALL_HOURS;
  const hasMovedOn = recall("moved on") === today() || halfPlayed(today()) || resultOf(today());
  const resumes = asksForToday(link) && isSameSitting && !hasMovedOn && halfPlayed(yesterday());
  return resumes ? { day: yesterday() } : link;
}

/**
 * After midnight the new puzzle is offered. It opens by itself only for a player who is coming back
 * to the tab, and has no game under way.
 */
function watchTheDate({ returning }) {
  tickCountdowns();
  if (openedOn === today() || !asksForToday(address())) return;
  if (isTooEarly || (returning && !isUnderWay())) open(address());
  else drawOffers();
}

function start() {
  addEventListener("popstate", () => {
    closePanel();
    byId("scroller").scrollTop = 0;
    open(address());
  });
  document.addEventListener("visibilitychange", () =>
    watchTheDate({ returning: !document.hidden }),
  );
  setInterval(() => watchTheDate({ returning: false }), DATE_CHECK_MS);

  startTable();
  startPanels();
  startResults();
  open(firstLink());
  settings().then(startPractice, () => {}); // if they cannot be loaded, opening the puzzle says so
}

importOldSaves().then(start, start); // a damaged old record must not stop the game
