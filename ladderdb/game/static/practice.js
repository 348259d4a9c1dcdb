// Practice puzzles. No pair comes twice, either way round, until the player is told that none is left.

import { openPanel } from "./panels.js";
import { loadData, settings } from "./puzzles.js";
import { forgetFinishedGame } from "./saved.js";
import { byId, go } from "./shared.js";
import { recall, remember } from "./storage.js";
import { say } from "./wording.js";

const MOST_PLAYED = 2000; // pairs that are remembered, as in web/api.py

const reversed = (pair) => pair.split(" ").reverse().join(" ");

/** The pairs of this kind. A server deals a few, or enough more to allow for those `played`. */
async function poolOf(length, difficulty, played) {
  const pools = await loadData(`practice-${length}`, { played, difficulty });
  if (pools.failed) throw new Error(pools.message);
  return pools[difficulty];
}

/** It throws an error whose message is fit to show. */
async function newPair(length, difficulty) {
  const played = recall("played", []);
  const seen = new Set([...played, ...played.map(reversed)]);
  let pool = await poolOf(length, difficulty, null);
  if (pool.every((pair) => seen.has(pair))) pool = await poolOf(length, difficulty, played.length);
  if (!pool.length) throw new Error(say("practice.none"));

  const fresh = pool.filter((pair) => !seen.has(pair));
  if (!fresh.length) {
    const isOfAnotherKind = (pair) => !pool.includes(pair) && !pool.includes(reversed(pair));
    remember("played", played.filter(isOfAnotherKind));
    throw new Error(say("practice.all_played"));
  }
  const pair = fresh[Math.floor(Math.random() * fresh.length)];
  remember("played", [pair, ...played].slice(0, MOST_PLAYED));
  return pair.split(" ");
}

async function deal() {
  const length = byId("length").value;
  const difficulty = byId("difficulty").value;
  remember("practice", { length, difficulty });
  byId("practice-status").textContent = say("page.loading");
  byId("table").setAttribute("aria-busy", "true");
  try {
    const site = await settings();
    const [start, end] = await newPair(length, difficulty);
    byId("practice-status").textContent = "";
    forgetFinishedGame(start, end);
    go({ start, end, aim: site.words, allow: site.allow, difficulty }, { keep: false });
  } catch (error) {
    byId("table").removeAttribute("aria-busy");
    openPanel("practice");
    byId("practice-status").textContent = error.message;
  }
}

/** Another of the same difficulty, at the length that the player chose. */
export function nextPractice({ difficulty }) {
  if (difficulty) byId("difficulty").value = difficulty;
  deal();
}

export function startPractice({ practice: lengths }) {
  const chosen = recall("practice", { length: 4, difficulty: "medium" });
  for (const length of lengths) {
    const selected = length === Number(chosen.length);
    const label = say("practice.letters", { n: length });
    byId("length").append(new Option(label, length, selected, selected));
  }
  byId("difficulty").value = chosen.difficulty;
  byId("open-practice").hidden = lengths.length === 0;
  byId("practice-form").addEventListener("submit", (event) => {
    event.preventDefault();
    deal();
  });
  byId("practice-form").addEventListener("change", () => {
    byId("practice-status").textContent = "";
  });
}
