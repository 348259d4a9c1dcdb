// The words that fit a pattern.

import { VOCABULARIES, api, counted } from "./api.js";
import { isClean, vocabulary } from "./choices.js";
import { meaningsOf } from "./meanings.js";
import { address, button, byId, el, go } from "./shared.js";

const MOST = 200;
const HOW = "Write ? for each letter that you don’t know, as in c?ld.";
const NOT_IN_A_PATTERN = /[^\p{L}\p{M}?_.\u200c\u200d]/u;
let drawn = null; // the question that is on the page
let graded = false; // whether the index knows which words are common

/** A button that makes a word the solver's "start" or "end", and keeps what is in the other box. */
function useAs(label, which, word) {
  function use() {
    const typed = { start: byId("start").value.trim(), end: byId("end").value.trim() };
    go({ ...typed, [which]: word, avoid: null, between: null, rungs: null });
    byId(which).closest("form").scrollIntoView(); // on a phone it is off the screen
  }
  return button(label, use, { class: "chip" });
}

function pick(word, meanings) {
  const meaning = meanings.get(word)?.() ?? el("b", {}, word);
  const buttons = [useAs("Start here", "start", word), useAs("End here", "end", word)];
  byId("picked").replaceChildren(meaning, el("p", { class: "actions" }, buttons));
  byId("picked").scrollIntoView({ block: "nearest" });
}

function describe(pattern, words, { failed, message, total }, hasMeanings) {
  if (failed || !pattern) return message ?? HOW;
  if (NOT_IN_A_PATTERN.test(pattern)) {
    return `Only ? stands for a letter, and each is exactly one. ${HOW}`;
  }
  const couldBeWider = !byId("vocabularies").hidden && !["all", "unblocked"].includes(words);
  const among = couldBeWider ? ` among ${VOCABULARIES[words]}` : "";
  if (!total) {
    return couldBeWider ? `No word fits${among}. Try allowing more words.` : "No word fits.";
  }
  const order = graded ? "commonest first" : "in alphabetical order";
  const cut = total > MOST ? `; here are ${MOST}` : "";
  const tap = hasMeanings ? "Tap one for its meaning." : "Tap one to use it.";
  return `${counted(total, "word")}${among}, ${order}${cut}. ${tap}`;
}

async function draw() {
  const { find: pattern = "" } = address();
  const words = vocabulary();
  const question = `${words} ${isClean()} ${pattern}`;
  if (question === drawn) return;
  drawn = question;
  byId("find-status").textContent = pattern ? "Looking…" : HOW;
  byId("matches").replaceChildren();
  byId("picked").replaceChildren();

  const found = pattern ? await api("find", { pattern, words, clean: isClean(), limit: MOST }) : {};
  const meanings = found.total ? await meaningsOf(found.words) : new Map();
  if (question !== drawn) return; // a newer one has been asked
  if (found.failed) drawn = null; // so that it can be asked again
  const items = [];
  for (const word of found.words ?? []) {
    const choose = button(word, () => pick(word, meanings));
    items.push(el("li", {}, choose));
  }
  byId("matches").replaceChildren(...items);
  byId("find-status").textContent = describe(pattern, words, found, meanings.size > 0);
  // On a phone the form is at the foot of the screen, and the words would arrive below it.
  if (byId("find-form").contains(document.activeElement)) {
    byId("matches").scrollIntoView({ block: "nearest" });
    byId("find-form").scrollIntoView({ block: "nearest" });
  }
}

export function startFinder(info) {
  graded = info.everyday_words != null;
  byId("find-form").addEventListener("submit", (event) => {
    event.preventDefault();
    go({ find: byId("pattern").value.trim() });
  });
  let shown = address().find ?? "";
  byId("pattern").value ||= shown; // it may have been typed in while the page loaded
  addEventListener("popstate", () => {
    const { find: pattern = "" } = address();
    if (pattern !== shown) byId("pattern").value = pattern;
    shown = pattern;
    draw();
  });
  draw();
}
