// The panels that the menu opens above the puzzle. One is open at a time, and play goes on under it.

import { drawPast } from "./past.js";
import { drawResults } from "./results.js";
import { byId, el, ladderList, tiles } from "./shared.js";
import { recall, remember } from "./storage.js";
import { say } from "./wording.js";

const menuButtons = [...byId("menu").children];
const panelOf = (menuButton) => menuButton.getAttribute("aria-controls");
let opened = null;

function drawExample() {
  const words = say("help.example").split(" ");
  const rows = words.map((word, at) => {
    const isEnd = at === 0 || at === words.length - 1;
    return el("li", { class: isEnd && "end" }, tiles(word, words[at - 1]));
  });
  byId("example").replaceChildren(ladderList(words, say("help.title"), rows));
}

const DRAW = { help: drawExample, results: drawResults, past: drawPast };

function show(name) {
  if (opened === "help") remember("seen help", true);
  opened = name;
  DRAW[name]?.();
  document.body.classList.toggle("has-panel", name !== null);
  for (const menuButton of menuButtons) {
    menuButton.setAttribute("aria-expanded", panelOf(menuButton) === name);
    byId(panelOf(menuButton)).hidden = panelOf(menuButton) !== name;
  }
}

export function openPanel(name) {
  show(name);
  byId("scroller").scrollTop = 0;
  byId(`${name}-title`).focus({ preventScroll: true });
}

export function closePanel() {
  if (opened) show(null);
}

function dismiss() {
  const menuButton = menuButtons.find((each) => panelOf(each) === opened);
  closePanel();
  if (byId("rung").offsetParent) {
    byId("goal").scrollIntoView({ block: "nearest" });
    byId("rung").focus();
  } else {
    menuButton.focus();
  }
}

export function startPanels() {
  for (const menuButton of menuButtons) {
    const name = panelOf(menuButton);
    menuButton.addEventListener("click", () => (opened === name ? dismiss() : openPanel(name)));
    byId(name).querySelector(".close").addEventListener("click", dismiss);
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && opened) dismiss();
  });
  const isFirstVisit = !recall("seen help", false) && recall("games", []).length === 0;
  if (isFirstVisit) show("help");
}
