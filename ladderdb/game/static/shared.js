// What the pages have in common. Text only ever enters a page as text.

import { letters, stepBetween } from "./spelling.js";
import { say } from "./wording.js";

export const byId = (id) => document.getElementById(id);

/**
 * Give a node its attributes and children. An attribute or a child that is false or null is left
 * out, so `isEnd && "end"` makes one conditional. Children may be in arrays.
 */
export function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

export const el = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const button = (label, onclick, more = {}) =>
  el("button", { type: "button", onclick, ...more }, label);

export function query(parameters) {
  const isGiven = (value) => value != null && String(value) !== "";
  const given = Object.entries(parameters).filter(([, value]) => isGiven(value));
  return new URLSearchParams(given).toString().replaceAll("%2C", ",");
}

/** JSON from beside the page, with `failed` set for anything but a 200. */
export async function load(path, parameters = {}) {
  try {
    const search = query(parameters);
    const response = await fetch(search ? `${path}?${search}` : path, { cache: "no-cache" });
    return { ...(await response.json()), failed: !response.ok };
  } catch {
    return { failed: true, message: say("page.no_answer") };
  }
}

export const address = () => Object.fromEntries(new URLSearchParams(location.search));

export const listIn = (text = "") => text.split(/[\s,]+/).filter(Boolean);

/**
 * Put changes into the URL, from which the page then redraws itself. It will `keep` the other
 * parameters unless told not to, and may `replace` the current entry of the history.
 */
export function go(changes, { replace = false, keep = true } = {}) {
  const kept = keep ? address() : {};
  const search = `?${query({ ...kept, ...changes })}`;
  if (replace || search === location.search) history.replaceState(null, "", search);
  else history.pushState(null, "", search);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Copy text, and say so in `place`. Where that is not allowed, offer it there to be copied. */
export async function copy(text, place) {
  try {
    await navigator.clipboard.writeText(text);
    place.replaceChildren(say("page.copied"));
  } catch {
    const rows = text.split("\n").length + 1;
    const box = el("textarea", { readonly: "", rows }, text);
    place.replaceChildren(el("label", {}, say("page.copy_this"), box));
    box.select();
  }
  place.scrollIntoView({ block: "nearest" });
}

function stepInWords(before, word, { move, position, letter }) {
  if (!move) return word;
  return say(`step.${move}`, { word, letter, old: letters(before)[position] });
}

/** A word as tiles, showing its step from the word before. A screen reader gets it in words. */
export function tiles(word, before) {
  const step = (before ? stepBetween(before, word) : null) ?? {};
  const boxes = letters(word).map((letter, at) => {
    const isNew = at === step.position && step.move !== "remove";
    return el("span", { class: isNew && "changed" }, letter);
  });
  if (step.move === "remove")
    boxes.splice(step.position, 0, el("i", { class: "gone" }, step.letter));
  if (step.move === "rearrange") boxes.push(el("i", { class: "mixed" }, "⇄"));
  return [
    el("span", { class: "unseen" }, stepInWords(before, word, step)),
    el("span", { class: "tiles", dir: "auto", "aria-hidden": "true" }, boxes),
  ];
}

/** Rows of tiles, sized for the longest of these words. */
export function ladderList(words, label, rows) {
  const list = el("ol", { class: "ladder", "aria-label": label }, rows);
  list.style.setProperty("--letters", Math.max(...words.map((word) => letters(word).length)));
  return list;
}
