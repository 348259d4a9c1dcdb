// The parts that the solver's answers and hints share.

import { address, button, el, go, listIn } from "./shared.js";

export const avoided = () => listIn(address().avoid);

export const heading = (text) => el("h2", { tabindex: -1 }, text);

/** A small button that asks again, with these changes to the question. */
export const chip = (label, changes) => button(label, () => go(changes), { class: "chip" });

/** A main button that does the same. */
export const askAgain = (label, changes) => button(label, () => go(changes), { class: "primary" });

/** The words that have been struck out, each as a button that brings it back. */
export function struckOut() {
  if (!avoided().length) return null;
  const chips = avoided().map((word) => {
    const others = avoided().filter((other) => other !== word);
    return chip(["Allow ", el("s", {}, word), " again"], { avoid: others });
  });
  return el("p", { class: "actions" }, "Struck out:", chips);
}
