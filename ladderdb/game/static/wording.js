// What a page says, in its own language. The phrases come with the page, from puzzles/wording.py.

const phrases = JSON.parse(document.getElementById("wording").textContent);
const { locale } = phrases;
const plurals = new Intl.PluralRules(locale);

/** A phrase with its blanks filled. The value `n` chooses between its plural forms. */
export function say(name, values = {}) {
  let phrase = phrases[name];
  if (typeof phrase !== "string") {
    phrase = phrase[values.n] ?? phrase[plurals.select(values.n)] ?? phrase.other;
  }
  return phrase.replace(/\{(\w+)\}/g, (_, blank) => values[blank]);
}

// Safari 15 lacks ListFormat on macOS before 11.
export const sayList = (items) =>
  "ListFormat" in Intl ? new Intl.ListFormat(locale).format(items) : items.join(", ");

/** A day such as 2027-03-01, with these `parts` of Intl.DateTimeFormat. */
export function sayDay(day, parts = { weekday: "long", day: "numeric", month: "long" }) {
  return new Date(`${day}T12:00`).toLocaleDateString(locale, parts);
}

export function sayMinutes(minutes) {
  const amount = (n, unit) =>
    n.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
  const parts = [];
  if (minutes >= 60) parts.push(amount(Math.floor(minutes / 60), "hour"));
  if (minutes % 60) parts.push(amount(minutes % 60, "minute"));
  return sayList(parts);
}
