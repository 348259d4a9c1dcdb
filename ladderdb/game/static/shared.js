// What the pages have in common. Text only ever enters a page as text.

import { letters, stepBetween } from "./spelling.js";

export const byId = (id) => document.getElementById(id);

export function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

export const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const button = (label, onclick, more = {}) => el("button", { type: "button", onclick, ...more }, label);

export function query(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value != null && `${value}`);
  return new URLSearchParams(given).toString().replaceAll("%2C", ",");
}

/** JSON from beside the page, with `failed` set for anything but a 200. */
export async function load(path, parameters = {}) {
  try {
    const response = await fetch(`${path}?${query(parameters)}`.replace(/\?$/, ""));
    return { ...(await response.json()), failed: !response.ok };
  } catch {
    return { failed: true, message: "The server did not answer. Try again in a moment." };
  }
}

export const api = (route, parameters) => load(`api/${route}`, parameters);

export const address = () => Object.fromEntries(new URLSearchParams(location.search));

export const listIn = (text = "") => text.split(/[\s,]+/).filter(Boolean);

/** Put a change into the URL, from which the page then redraws itself. */
export function go(changes, { replace = false, keep = true } = {}) {
  const search = `?${query({ ...(keep && address()), ...changes })}`;
  history[replace || search === location.search ? "replaceState" : "pushState"](null, "", search);
  dispatchEvent(new PopStateEvent("popstate"));
}

export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const VOCABULARIES = {
  children: "children’s words",
  familiar: "familiar words",
  everyday: "everyday words",
  standard: "standard words",
  unblocked: "every word",
  all: "every word",
};

/** Copy text, and say so in `place`. Where that is not allowed, offer it there to be copied. */
export async function copy(text, place) {
  try {
    await navigator.clipboard.writeText(text);
    place.replaceChildren("Copied.");
  } catch {
    const rows = text.split("\n").length + 1;
    place.replaceChildren(el("label", {}, "Copy this:", el("textarea", { readonly: "", rows }, text)));
    place.querySelector("textarea").select();
  }
}

/** A word as tiles, with the letter that came in marked. A screen reader gets it in words. */
export function tiles(word, before) {
  const { move, at, letter } = (before && stepBetween(before, word)) || {};
  const said = {
    change: () => `, changing ${letters(before)[at]} to ${letter}`,
    add: () => `, adding ${letter}`,
    remove: () => `, removing ${letter}`,
    rearrange: () => ", rearranging the letters",
  }[move];
  const boxes = letters(word).map((text, i) => el("span", { class: i === at && move !== "remove" && "changed" }, text));
  if (move === "remove") boxes.splice(at, 0, el("i", { class: "gone" }, letter));
  if (move === "rearrange") boxes.push(el("i", { class: "mixed" }, "⇄"));
  return [
    el("span", { class: "unseen" }, word + (said?.() ?? "")),
    el("span", { class: "tiles", dir: "auto", "aria-hidden": "true" }, boxes),
  ];
}

/** Rows of tiles, sized for the longest of these words. */
export function ladderList(words, label, rows) {
  const list = el("ol", { class: "ladder", "aria-label": label }, rows);
  list.style.setProperty("--letters", Math.max(...words.map((word) => letters(word).length)));
  return list;
}
