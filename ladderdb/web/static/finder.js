// The words that fit a pattern.

import { vocabulary } from "./choices.js";
import { meaningOf } from "./meanings.js";
import { VOCABULARIES, address, api, button, byId, counted, el, go } from "./shared.js";

const MOST = 200;
const HOW = "Write ? for each letter that you don’t know, as in c?ld.";
let drawn = null;
let graded = false;

async function pick(word) {
  const use = (label, name) => button(label, () => go({ start: byId("start").value.trim(), end: byId("end").value.trim(), [name]: word, avoid: null }), { class: "chip" });
  const meaning = await meaningOf(word);
  byId("picked").replaceChildren(meaning, el("p", { class: "actions" }, use("Start here", "start"), use("End here", "end")));
  byId("picked").scrollIntoView({ block: "nearest" });
}

function describe(pattern, words, { failed, message, total }) {
  if (failed || !pattern) return message ?? HOW;
  const among = byId("vocabularies").hidden || ["all", "unblocked"].includes(words) ? "" : ` among ${VOCABULARIES[words]}`;
  if (/[^\p{L}\p{M}?_.\u200c\u200d]/u.test(pattern)) return `Only ? stands for a letter, and each is exactly one. ${HOW}`;
  if (!total) return `No word fits${among}.${among && " Try allowing more words."}`;
  const order = graded ? "commonest first" : "in alphabetical order";
  return `${counted(total, "word")}${among}, ${order}${total > MOST ? `; here are ${MOST}` : ""}. Tap one for its meaning.`;
}

async function draw() {
  const [{ find = "" }, words] = [address(), vocabulary()];
  const wanted = `${words} ${find}`;
  if (wanted === drawn) return;
  drawn = wanted;
  byId("pattern").value = find;
  byId("find-status").textContent = find ? "Looking…" : HOW;
  for (const id of ["matches", "picked"]) byId(id).replaceChildren();
  const found = find ? await api("find", { pattern: find, words, limit: MOST }) : {};
  if (wanted !== drawn) return;
  if (found.failed) drawn = null;
  byId("matches").replaceChildren(...(found.words ?? []).map((word) => el("li", {}, button(word, () => pick(word)))));
  byId("find-status").textContent = describe(find, words, found);
}

export function startFinder(info) {
  graded = info.everyday_words != null;
  byId("find-form").addEventListener("submit", (event) => {
    event.preventDefault();
    go({ find: byId("pattern").value.trim() });
  });
  addEventListener("popstate", draw);
  draw();
}
