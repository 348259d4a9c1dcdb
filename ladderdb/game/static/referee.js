// The rules of one puzzle, and the searches that the game needs. It knows nothing of the page.

import { letters, sorted, stepBetween } from "./spelling.js";

// Each vocabulary's highest tier and audience, as in words/vocabulary.py.
const SCOPES = { children: [1, 0], familiar: [1, 1], everyday: [0, 3], standard: [1, 3], unblocked: [2, 3], all: [3, 3] };
const NEEDS = { add: "add-remove", remove: "add-remove", rearrange: "anagram" };
const TOLLS = [1, 1, 1e3, 1e6];

function push(map, key, value) {
  if (map.has(key)) map.get(key).push(value);
  else map.set(key, [value]);
}

const pattern = (parts, at, dropped) => `${parts.slice(0, at).join("")}_${parts.slice(at + dropped).join("")}`;

/** A word file: its words, best known first, each with a tier and an audience in one hex digit. */
export class Words {
  #byLength = new Map();
  #buckets = new Map();

  constructor({ words, grades, clues }) {
    this.clues = new Map(Object.entries(clues));
    this.entries = new Map();
    words.split(" ").forEach((word, rank) => {
      const grade = parseInt(grades[rank], 16);
      this.entries.set(word, { tier: grade >> 2, audience: grade & 3, rank });
      push(this.#byLength, letters(word).length, word);
    });
  }

  isIn(word, vocabulary) {
    const [entry, [tier, audience]] = [this.entries.get(word), SCOPES[vocabulary]];
    return Boolean(entry) && entry.tier <= tier && entry.audience <= audience;
  }

  near(word, allow) {
    const parts = letters(word);
    const inBucket = (length, key) => this.#bucketsOf(length).get(key) ?? [];
    const found = parts.flatMap((_, at) => inBucket(parts.length, pattern(parts, at, 1)));
    if (allow.includes("anagram")) found.push(...inBucket(parts.length, sorted(word)));
    if (allow.includes("add-remove")) {
      for (let at = 0; at <= parts.length; at++) {
        found.push(...inBucket(parts.length + 1, pattern(parts, at, 0)));
        const shorter = parts.filter((_, i) => i !== at).join("");
        if (this.entries.has(shorter) && letters(shorter).length === parts.length - 1) found.push(shorter);
      }
    }
    return found.filter((other) => other !== word);
  }

  /** The wildcard and anagram buckets of one length, made when a search first gets there. */
  #bucketsOf(length) {
    if (!this.#buckets.has(length)) {
      const buckets = new Map();
      for (const word of this.#byLength.get(length) ?? []) {
        letters(word).forEach((_, at, parts) => push(buckets, pattern(parts, at, 1), word));
        push(buckets, sorted(word), word);
      }
      this.#buckets.set(length, buckets);
    }
    return this.#buckets.get(length);
  }
}

/** Par is counted in the vocabulary `aim`, and a player's rungs may come from `accept`. */
export class Referee {
  constructor(words, { end, aim, accept, allow, avoid }) {
    Object.assign(this, { words, end, aim, accept, allow, avoid });
  }

  isStep(before, after) {
    const move = stepBetween(before, after)?.move;
    return move === "change" || this.allow.includes(NEEDS[move]);
  }

  /** Why a word cannot go next: "step", "unknown", "used", "avoided" or "vocabulary". */
  fault(ladder, word) {
    if (!this.isStep(ladder.at(-1), word)) return "step";
    if (!this.words.entries.has(word)) return "unknown";
    if (ladder.includes(word)) return "used";
    if (this.avoid.includes(word)) return "avoided";
    return word === this.end || this.words.isIn(word, this.accept) ? null : "vocabulary";
  }

  /** The fewest steps from the ladder's last word to the end, or null. It searches from both. */
  distance(ladder, vocabulary) {
    const sides = [ladder.at(-1), this.end].map((word) => ({ seen: new Set([word]), layer: [word] }));
    const usable = this.#usable(ladder, vocabulary);
    for (let steps = 0; ; steps++) {
      if (sides[0].layer.some((word) => sides[1].seen.has(word))) return steps;
      sides.sort((a, b) => a.layer.length - b.layer.length);
      const [{ seen, layer }, other] = sides;
      if (!layer.length) return null;
      const near = layer.flatMap((word) => this.words.near(word, this.allow));
      sides[0].layer = near.filter((word) => !seen.has(word) && (usable(word) || other.seen.has(word)) && seen.add(word));
    }
  }

  /** A shortest way on to the end, by the best-known words and no blocked one; or null. */
  best(ladder) {
    const size = this.words.entries.size * 1e3;
    return this.#cheapest(ladder, this.aim, ({ rank, audience }) => 1 + (audience === 3 ? 1e-2 : rank / size / 1e2));
  }

  /** The way on with the fewest crude rungs, then unfamiliar ones, then steps; or null. */
  plainest(ladder) {
    const size = this.words.entries.size * 1e3;
    const narrow = SCOPES[this.aim][1] < 2 && this.best(ladder);
    return narrow || this.#cheapest(ladder, this.accept, ({ rank, audience }) => TOLLS[audience] + rank / size);
  }

  #usable(ladder, vocabulary) {
    const barred = new Set([...ladder, ...this.avoid]);
    return (word) => !barred.has(word) && this.words.isIn(word, vocabulary);
  }

  /** Dijkstra's search. Words wait in groups by the whole part of their cost, as no toll is under 1. */
  #cheapest(ladder, vocabulary, toll) {
    const shown = vocabulary === "all" ? "unblocked" : vocabulary;
    if (this.distance(ladder, shown) === null) return null;
    const usable = this.#usable(ladder, shown);
    const ways = new Map([[ladder.at(-1), { cost: 0, words: [] }]]);
    const waiting = new Map([[0, [ladder.at(-1)]]]);
    while (ladder.at(-1) !== this.end) {
      const lowest = Math.min(...waiting.keys());
      const group = waiting.get(lowest).sort((a, b) => ways.get(a).cost - ways.get(b).cost);
      waiting.delete(lowest);
      for (const word of group) {
        const { cost, words } = ways.get(word);
        for (const other of this.words.near(word, this.allow)) {
          if (other === this.end) return [...words, other];
          if (ways.has(other) || !usable(other)) continue;
          ways.set(other, { cost: cost + toll(this.words.entries.get(other)), words: [...words, other] });
          push(waiting, Math.floor(ways.get(other).cost), other);
        }
      }
    }
    return [];
  }
}
