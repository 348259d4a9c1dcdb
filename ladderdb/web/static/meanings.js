// What a word means, fetched when it is tapped.

import { api, el } from "./shared.js";

export async function meaningOf(word) {
  const { failed, message, definitions } = await api("define", { word });
  const [first, ...others] = failed ? [message] : definitions;
  const more = others.length > 0 && el("ul", { class: "quiet" }, others.map((text) => el("li", {}, text)));
  return el("div", { class: "meaning" }, el("b", {}, word), `: ${first ?? "there is no definition of this word."}`, more);
}

/** A button that shows a word's meaning beneath its row, and hides it again. */
export function tappable(word, content) {
  const place = el("div", { class: "below", role: "status" });
  async function toggle({ currentTarget: control }) {
    const opening = control.getAttribute("aria-expanded") === "false";
    control.setAttribute("aria-expanded", opening);
    const meaning = opening && (await meaningOf(word));
    place.replaceChildren(meaning && control.getAttribute("aria-expanded") === "true" ? meaning : "");
  }
  return [el("button", { type: "button", class: "word", "aria-expanded": "false", title: "What does it mean?", onclick: toggle }, content), place];
}
