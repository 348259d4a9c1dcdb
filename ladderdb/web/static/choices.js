// The solver's form, and the address that it mirrors.

import { address, byId, el, go, listIn } from "./shared.js";

const OFFERED = {
  children: ["Children’s", "Words that readers of 7 to 9 know."],
  familiar: ["Familiar", "Words that nearly every adult knows."],
  everyday: ["Everyday", "The common words of a small dictionary."],
  standard: ["Standard", "The words of a large dictionary, some of them obscure."],
  all: ["Every word", "The rarest words too."],
};
const form = byId("solve-form");

/** The vocabulary to ask the API for. Offensive words are left out until they are asked for. */
export function vocabulary() {
  const { words = "standard", offensive } = address();
  return words === "all" && !offensive ? "unblocked" : words;
}

export function showChoices() {
  const { start = "", end = "", words = "standard", allow, between = "", offensive } = address();
  Object.entries({ start, end, between }).forEach(([id, value]) => (byId(id).value = value));
  for (const box of form.querySelectorAll("[name=words]")) box.checked = box.value === words;
  for (const box of form.elements.allow) box.checked = listIn(allow).includes(box.value);
  form.elements.offensive.checked = Boolean(offensive);
  byId("offensive").hidden = words !== "all" || !byId("offensive").dataset.any;
  byId("vocabulary-note").textContent = byId("vocabularies").hidden ? "" : (OFFERED[words]?.[1] ?? "");
  byId("fill").open ||= Boolean(between);
  byId("form-fault").textContent = "";
}

function submit(event) {
  event.preventDefault();
  const [data, was] = [new FormData(form), address()];
  const [start, end, between] = ["start", "end", "between"].map((name) => data.get(name).trim());
  if (event.type === "submit" && !(start && end)) {
    byId("form-fault").textContent = `Type a word in the ${start ? "To" : "From"} box.`;
    return byId(start ? "end" : "start").focus();
  }
  const pair = (...ends) => ends.join(" ").toLowerCase();
  const avoid = pair(start, end) === pair(was.start, was.end) ? was.avoid : null;
  const words = data.get("words") ?? was.words;
  const chosen = { words, allow: data.getAll("allow"), offensive: data.has("offensive") ? 1 : null, between, avoid };
  // Half a question leaves the last answer where it is.
  go(start && end ? { start, end, ...chosen } : { ...chosen, avoid: was.avoid });
  if (!start || !end) Object.entries({ start, end }).forEach(([id, value]) => (byId(id).value = value));
}

/** Offers only what makes a difference on this index. */
export function startChoices(info) {
  const size = (name) => (name === "all" ? info.words : info[`${name}_words`]);
  const distinct = (name) => size(name) && (name === "standard" || size(name) !== size("standard"));
  const names = Object.keys(OFFERED).filter((name) => distinct(name) && !(name === "everyday" && size(name) === size("familiar")));
  const choice = (value) => el("label", {}, el("input", { type: "radio", name: "words", value }), el("span", {}, OFFERED[value][0]));
  if (!info.children_words) OFFERED.familiar[1] = "The commonest words of this list.";
  if (info.sources?.some(({ role, name }) => role === "words" && name !== "builtin")) {
    OFFERED.standard[1] = "The whole list, less any blocked words.";
    OFFERED.all[1] = "The whole list. Blocked words are shown only if you ask.";
  }
  byId("vocabularies").append(el("div", {}, names.map(choice)));
  byId("vocabularies").hidden = names.length < 2;
  if (names.includes("all")) byId("offensive").dataset.any = "yes";
  byId("moves").hidden = !info.moves?.length;
  form.addEventListener("submit", submit);
  form.addEventListener("change", (event) => ["radio", "checkbox"].includes(event.target.type) && submit(event));
}
