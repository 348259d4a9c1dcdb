// What a word means, fetched when it is tapped.

import { api } from "./api.js";
import { button, el } from "./shared.js";

export async function meaningOf(word) {
  const { failed, message, definitions, label } = await api("define", { word });
  const [first, ...others] = failed ? [message] : definitions;
  const text = first ?? "there is no definition of this word.";
  const meaning = el(
    "div",
    { class: "meaning" },
    el("b", {}, word),
    label && ` (${label})`,
    `: ${text}`,
  );
  if (others.length) {
    const items = others.map((other) => el("li", {}, other));
    meaning.append(el("ul", { class: "quiet" }, items));
  }
  return meaning;
}

/** A button that shows a word's meaning and hides it again, and the place where that appears. */
export function tappable(word, content) {
  const place = el("div", { class: "below", role: "status" });
  const attributes = { class: "word", "aria-expanded": "false", title: "What does it mean?" };
  const control = button(content, toggle, attributes);
  const isOpen = () => control.getAttribute("aria-expanded") === "true";

  async function toggle() {
    control.setAttribute("aria-expanded", !isOpen());
    place.replaceChildren();
    if (!isOpen()) return;
    const meaning = await meaningOf(word);
    if (isOpen()) place.replaceChildren(meaning); // it may have been closed meanwhile
  }

  return { control, place };
}
