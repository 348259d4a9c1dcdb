// What the solver, the game and the finder have in common. Text only ever enters the page as text.

export const byId = (id) => document.getElementById(id);

export function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export const el = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export function query(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value != null && `${value}`);
  return new URLSearchParams(given).toString().replaceAll("%2C", ",");
}

/** The API's JSON, with `failed` set for anything but a 200. */
export async function api(route, parameters = {}) {
  try {
    const response = await fetch(`api/${route}?${query(parameters)}`);
    return { ...(await response.json()), failed: !response.ok };
  } catch {
    return { failed: true, message: "The server did not answer. Is it still running?" };
  }
}

export const address = () => Object.fromEntries(new URLSearchParams(location.search));

/** Put a change into the URL, from which the page then redraws itself. */
export function go(changes, { replace = false } = {}) {
  const search = query({ ...address(), ...changes });
  const same = `?${search}` === location.search;
  history[replace || same ? "replaceState" : "pushState"](null, "", `?${search}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

const graphemes = Intl.Segmenter && new Intl.Segmenter();
export const letters = (word) =>
  graphemes ? Array.from(graphemes.segment(word), (part) => part.segment) : [...word];

export function changes(before, word) {
  const old = letters(before);
  return letters(word).flatMap((letter, at) => (letter === old[at] ? [] : [at]));
}

/** One rung as tiles. A screen reader gets the word whole, and the change in words. */
export function rung(word, { before = word, end = false, extra = null } = {}) {
  const [at] = changes(before, word);
  const parts = letters(word);
  const change = at === undefined ? "" : `, changing ${letters(before)[at]} to ${parts[at]}`;
  const tiles = parts.map((letter, i) => el("span", { class: i === at && "changed" }, letter));
  return el(
    "li",
    { class: end && "end", "data-word": word },
    el("span", { class: "unseen" }, word + change),
    el("span", { class: "tiles", "aria-hidden": "true" }, tiles),
    extra,
  );
}

export function ladderList(word, label, rungs) {
  const list = el("ol", { class: "ladder", "aria-label": label }, rungs);
  list.style.setProperty("--letters", letters(word).length);
  return list;
}
