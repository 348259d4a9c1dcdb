// What a word means, shown when it is tapped.

import { api } from "./api.js";
import { button, el } from "./shared.js";

const MOST_AT_ONCE = 200;

/** A map from each of these words that has a meaning or a label to the element that shows it. */
export async function meaningsOf(words) {
  const { meanings = [] } = await api("meanings", { of: words.slice(0, MOST_AT_ONCE) });
  return new Map(meanings.map((meaning) => [meaning.word, () => meaningView(meaning)]));
}

function meaningView({ word, definitions: [first, ...others], label }) {
  const items = others.map((other) => el("li", {}, other));
  return el(
    "div",
    { class: "meaning" },
    el("b", {}, word),
    label && ` (${label})`,
    first && `: ${first}`,
    items.length > 0 && el("ul", { class: "quiet" }, items),
  );
}

/** A button that shows and hides what `view` makes, and its place. With no view, it is no button. */
export function tappable(content, view) {
  if (!view) return { control: el("span", { class: "word" }, content), place: null };
  const place = el("div", { class: "below", role: "status" });
  const attributes = { class: "word", "aria-expanded": "false", title: "What does it mean?" };
  const control = button(content, toggle, attributes);

  function toggle() {
    const opens = control.getAttribute("aria-expanded") !== "true";
    control.setAttribute("aria-expanded", opens);
    place.replaceChildren(...(opens ? [view()] : []));
  }

  return { control, place };
}
