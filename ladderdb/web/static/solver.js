import { diagram } from "./diagram.js";
import { address, api, byId, counted, el, go, ladderList, query, rung } from "./shared.js";

const MOST_LADDERS = 200;
const NAMES = { everyday: "everyday words", standard: "standard words", all: "every word" };
const form = byId("solve-form");
let drawn = null;

const avoided = () => (address().avoid ?? "").split(",").filter(Boolean);
const heading = (text) => el("h2", { tabindex: -1 }, text);
const button = (label, onclick, more = {}) => el("button", { type: "button", onclick, ...more }, label);

async function draw() {
  const { start = "", end = "", words = "standard", avoid } = address();
  const wanted = JSON.stringify([start, end, words, avoid]);
  if (wanted === drawn) return;
  drawn = wanted;
  byId("start").value = start;
  byId("end").value = end;
  form.elements.words.value = words;
  document.title = start && end ? `${start} to ${end} · ladderdb` : "ladderdb";
  if (!start || !end) return byId("result").replaceChildren(examples());

  const result = await api("solve", { start, end, words, avoid, limit: MOST_LADDERS });
  if (wanted !== drawn) return;
  if (!result.status) drawn = null; // the server was away, so asking again is worthwhile
  const view = { ok: solved, no_ladder: unsolved }[result.status] ?? refused;
  const hadFocus = byId("result").contains(document.activeElement);
  byId("result").replaceChildren(el("div", { class: "card result" }, view(result)));
  // The button that was pressed is gone, so the keyboard carries on from the new result.
  if (hadFocus) byId("result").querySelector("h2").focus();
  byId("solve-status").textContent = result.ladder
    ? `${counted(result.steps, "step")}: ${result.ladder.join(", ")}`
    : result.message;
}

function examples() {
  const pairs = [["head", "tail"], ["wheat", "bread"], ["black", "white"]];
  const links = pairs.map(([start, end]) =>
    el("a", { href: `?${query({ start, end })}` }, `${start} to ${end}`),
  );
  return el("p", { class: "examples quiet" }, "Lewis Carroll set these in 1879:", links);
}

function tiles(ladder, extraFor) {
  const last = ladder.length - 1;
  const rungs = ladder.map((word, at) => {
    const end = at === 0 || at === last;
    return rung(word, { before: ladder[at - 1], end, extra: !end && extraFor(word) });
  });
  return ladderList(ladder[0], "The ladder", rungs);
}

function struckOut() {
  const restore = (word) =>
    button(el("s", {}, word), () => go({ avoid: avoided().filter((other) => other !== word) }), {
      class: "chip",
      "aria-label": `Allow ${word} again`,
      title: `Allow ${word} again`,
    });
  return avoided().length > 0 && el("p", { class: "actions" }, "Struck out:", avoided().map(restore));
}

function solved({ start, end, steps, count, ladder, ladders }) {
  const strike = (word) =>
    button("✕", () => go({ avoid: [...avoided(), word] }), {
      class: "strike",
      "aria-label": `Strike out ${word}`,
      title: `Strike out ${word} and go around it`,
    });
  const many = count > Number.MAX_SAFE_INTEGER ? `About ${count.toPrecision(3)}` : count.toLocaleString("en");
  let others = count > 1 ? `${many} ladders are this short.` : "No other ladder is as short.";
  if (!steps) others = "The start and end are the same word.";
  return [
    heading(`${start} to ${end} in ${counted(steps, "step")}`),
    el("p", { class: "quiet" }, `${counted(steps + 1, "word")}. ${others}`),
    struckOut(),
    el("div", { class: "views" }, tiles(ladder, strike), count > 1 && diagram(ladders, count)),
    steps > 1 && el("p", {}, el("a", { href: `play?${query({ start, end, steps })}` }, "Share it as a puzzle")),
  ];
}

function unsolved({ start, end, reasons, bridge, bridge_words: words, rare }) {
  const mark = (word) => rare.includes(word) && el("span", { class: "tag" }, "rarer");
  const wider = bridge
    ? [
        el("p", {}, `With ${NAMES[words]} there is one, of ${counted(bridge.length - 1, "step")}.`),
        el("p", {}, button(`Allow ${NAMES[words]}`, () => go({ words }), { class: "primary" })),
        tiles(bridge, mark),
      ]
    : [];
  const why = reasons.map((reason) => el("p", { class: "quiet" }, reason));
  return [heading(`No ladder from ${start} to ${end}`), ...why, struckOut(), ...wider];
}

function refused({ status, message, word, start, suggestions = [] }) {
  const which = word === start ? "start" : "end";
  const offers = suggestions.map((other) => button(other, () => go({ [which]: other }), { class: "chip" }));
  const titles = { unknown_word: "Not a word here", different_lengths: "Different lengths" };
  return [
    heading(titles[status] ?? "That didn’t work"),
    el("p", {}, offers.length ? message.split(" Did you mean")[0] : message),
    offers.length > 0 && el("p", { class: "actions" }, "Did you mean", offers),
    struckOut(),
  ];
}

export function startSolver(info) {
  if (info.everyday_words === null) {
    const everyday = form.querySelector("[value=everyday]");
    everyday.disabled = true;
    everyday.parentElement.title = "This index was built without --everyday";
  }
  const submit = (event) => {
    event.preventDefault();
    const [start, end] = [byId("start").value.trim(), byId("end").value.trim()];
    const samePair = start === address().start && end === address().end;
    go({ start, end, words: form.elements.words.value, avoid: samePair ? avoided() : null });
  };
  form.addEventListener("submit", submit);
  form.querySelector("fieldset").addEventListener("change", submit);
  addEventListener("popstate", draw);
  draw();
}
