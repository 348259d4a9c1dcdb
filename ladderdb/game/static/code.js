// A player's record as a code to copy: ladderdb_SITE_DAYS_CHECKSUM.
//
// DAYS has each result in order, with full stops between them. A result is the days since the last
// one, or since 1970, unless that is 1; then a letter; then any number of steps. The letter is
// o for over par, u for under, s for solved with no score or g for gave up, and a capital if late.

import { dayNumber, dayOfNumber } from "./days.js";
import { SITE } from "./storage.js";
import { say } from "./wording.js";

const CODE = /(ladderdb_([0-9a-f]+)_([\dougsOUGS.]*))_([0-9a-f]{8})/;
const RESULT = /^(\d{0,5})([ougs])(\d{0,4})$/i;

/** FNV-1a, as eight hexadecimal digits. */
export function checksum(text) {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

function scoreOf({ over, gaveUp }) {
  if (gaveUp) return "g";
  if (over === undefined) return "s";
  return over < 0 ? `u${-over}` : `o${over || ""}`;
}

export function codeOf(results) {
  const parts = [];
  let before = 0;
  for (const day of Object.keys(results).sort()) {
    const gap = dayNumber(day) - before;
    const score = scoreOf(results[day]);
    parts.push(`${gap === 1 ? "" : gap}${results[day].late ? score.toUpperCase() : score}`);
    before += gap;
  }
  const text = `ladderdb_${SITE}_${parts.join(".")}`;
  return `${text}_${checksum(text)}`;
}

/** The results in a code, which may be wrapped or quoted. Its errors are fit to show. */
export function resultsInCode(pasted) {
  const [, text, site, days, sum] = CODE.exec(pasted.replace(/\s/g, "")) ?? [];
  if (!text || checksum(text) !== sum) throw new Error(say("code.bad"));
  if (site !== SITE) throw new Error(say("code.other_game"));
  const results = {};
  let number = 0;
  for (const part of days.split(".").filter(Boolean)) {
    const [, gap, letter, steps] = RESULT.exec(part) ?? [];
    if (!letter) throw new Error(say("code.bad"));
    const scores = { o: { over: Number(steps) }, u: { over: -steps }, s: {}, g: { gaveUp: true } };
    number += Number(gap || 1);
    const kind = letter.toLowerCase();
    results[dayOfNumber(number)] = { ...scores[kind], late: letter !== kind };
  }
  return results;
}
