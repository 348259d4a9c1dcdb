import { address, api, byId, counted, el, go } from "./shared.js";

const MOST = 200;
let drawn = null;

async function draw() {
  const { find = "", words } = address();
  const wanted = `${words} ${find}`;
  if (wanted === drawn) return;
  drawn = wanted;
  byId("pattern").value = find;
  const found = find ? await api("find", { pattern: find, words, limit: MOST }) : {};
  if (wanted !== drawn) return;
  if (found.failed) drawn = null;
  byId("matches").replaceChildren(...(found.words ?? []).map((word) => el("li", {}, word)));
  byId("find-status").textContent = describe(found);
}

function describe({ failed, message, total }) {
  if (failed) return message;
  if (total === undefined) return "Write ? for each letter that you don’t know.";
  if (!total) return "No word fits.";
  return `${counted(total, "word")}, commonest first${total > MOST ? `; here are ${MOST}` : ""}.`;
}

export function startFinder() {
  byId("find-form").addEventListener("submit", (event) => {
    event.preventDefault();
    go({ find: byId("pattern").value.trim() });
  });
  addEventListener("popstate", draw);
  draw();
}
