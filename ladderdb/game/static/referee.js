// The rules of one puzzle, and the searches that the game needs. It knows nothing of the page.

import { letters, sorted, stepBetween } from "./spelling.js";

// These are as in words/vocabulary.py.
const [EVERYDAY, STANDARD, RARE, BLOCKED] = [0, 1, 2, 3];
const [CHILDREN, ADULTS, FEW, CRUDE] = [0, 1, 2, 3];
const SCOPES = {
  children: { tier: STANDARD, audience: CHILDREN },
  familiar: { tier: STANDARD, audience: ADULTS },
  everyday: { tier: EVERYDAY, audience: CRUDE },
  standard: { tier: STANDARD, audience: CRUDE },
  unblocked: { tier: RARE, audience: CRUDE },
  all: { tier: BLOCKED, audience: CRUDE },
};
// What a rung of each audience costs in the plainest way on.
const TOLLS = { [CHILDREN]: 1, [ADULTS]: 1, [FEW]: 1e3, [CRUDE]: 1e6 };
// What must be allowed, for each move other than changing a letter.
const NEEDS = { add: "add-remove", remove: "add-remove", rearrange: "anagram" };

function push(map, key, value) {
  if (map.has(key)) map.get(key).push(value);
  else map.set(key, [value]);
}

/** The pattern with a blank in place of one letter: c_ld. */
function blankAt(parts, at) {
  return `${parts.slice(0, at).join("")}_${parts.slice(at + 1).join("")}`;
}

/** The pattern, one letter longer, with a blank put in before a letter: c_old. */
function blankBefore(parts, at) {
  return `${parts.slice(0, at).join("")}_${parts.slice(at).join("")}`;
}

/** A word file: its words, best known first, each with a tier and an audience in one hex digit. */
export class Words {
  #byLength = new Map();
  #buckets = new Map();

  constructor({ words, grades, clues }) {
    this.clues = new Map(Object.entries(clues));
    this.entries = new Map();
    words.split(" ").forEach((word, rank) => {
      const grade = parseInt(grades[rank], 16);
      this.entries.set(word, { tier: Math.floor(grade / 4), audience: grade % 4, rank });
      push(this.#byLength, letters(word).length, word);
    });
  }

  isIn(word, vocabulary) {
    const entry = this.entries.get(word);
    const scope = SCOPES[vocabulary];
    return entry !== undefined && entry.tier <= scope.tier && entry.audience <= scope.audience;
  }

  /** The first vocabulary, from this one outwards, that has all of these words. */
  narrowestWith(words, vocabulary) {
    const holdsThem = (name) => words.every((word) => this.isIn(word, name));
    const wider = vocabulary === "children" ? ["familiar", "standard"] : ["standard"];
    return [vocabulary, ...wider, "unblocked"].find(holdsThem) ?? vocabulary;
  }

  isCrude(word) {
    return this.entries.get(word).audience === CRUDE;
  }

  near(word, allow) {
    const parts = letters(word);
    const inBucket = (length, key) => this.#bucketsOf(length).get(key) ?? [];
    const found = parts.flatMap((_, at) => inBucket(parts.length, blankAt(parts, at)));
    if (allow.includes("anagram")) found.push(...inBucket(parts.length, sorted(word)));
    if (allow.includes("add-remove")) {
      for (let at = 0; at <= parts.length; at++) {
        found.push(...inBucket(parts.length + 1, blankBefore(parts, at)));
        const shorter = parts.filter((_, i) => i !== at).join("");
        if (this.entries.has(shorter) && letters(shorter).length === parts.length - 1) {
          found.push(shorter);
        }
      }
    }
    return found.filter((other) => other !== word);
  }

  /** The wildcard and anagram buckets of one length, made when a search first gets there. */
  #bucketsOf(length) {
    if (!this.#buckets.has(length)) {
      const buckets = new Map();
      for (const word of this.#byLength.get(length) ?? []) {
        const parts = letters(word);
        for (let at = 0; at < parts.length; at++) push(buckets, blankAt(parts, at), word);
        push(buckets, sorted(word), word);
      }
      this.#buckets.set(length, buckets);
    }
    return this.#buckets.get(length);
  }
}

/** Par is counted in the vocabulary `aim`, and a player's rungs may come from `accept`. */
export class Referee {
  constructor(words, { end, aim, accept, allow, avoid, answer = [] }) {
    Object.assign(this, { words, end, aim, accept, allow, avoid, answer });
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
    if (word !== this.end && !this.words.isIn(word, this.accept)) return "vocabulary";
    return null;
  }

  /** The fewest steps from the ladder's last word to the end, or null. It searches from both. */
  distance(ladder, vocabulary) {
    if (ladder.at(-1) === this.end) return 0;
    const usable = this.#usable(ladder, vocabulary);
    const sideFrom = (word) => ({ seen: new Set([word]), layer: [word] });
    let side = sideFrom(ladder.at(-1));
    let other = sideFrom(this.end);
    for (let steps = 1; side.layer.length > 0; steps++) {
      const next = [];
      for (const word of side.layer.flatMap((from) => this.words.near(from, this.allow))) {
        if (other.seen.has(word)) return steps;
        if (!side.seen.has(word) && usable(word)) {
          side.seen.add(word);
          next.push(word);
        }
      }
      side.layer = next;
      if (other.layer.length < side.layer.length) [side, other] = [other, side];
    }
    return null;
  }

  /** A shortest way on to the end, by the best-known words and no blocked one; or null. */
  best(ladder) {
    // A step costs 1. The fractions only break ties, and one crude rung outweighs all the ranks.
    const toll = (entry) => 1 + (entry.audience === CRUDE ? 0.01 : this.#tieBreak(entry) / 100);
    return this.#cheapest(ladder, this.aim, toll);
  }

  /** The way on with the fewest crude rungs, then unfamiliar ones, then steps; or null. */
  plainest(ladder) {
    const restOfAnswer = this.#restOfAnswer(ladder);
    if (restOfAnswer) return restOfAnswer;
    const aimIsFamiliar = SCOPES[this.aim].audience < FEW;
    const familiarWay = aimIsFamiliar ? this.best(ladder) : null;
    const toll = (entry) => TOLLS[entry.audience] + this.#tieBreak(entry);
    return familiarWay ?? this.#cheapest(ladder, this.accept, toll);
  }

  /** The setter's own way on, if the player is on it and no way is shorter. */
  #restOfAnswer(ladder) {
    const at = this.answer.indexOf(ladder.at(-1));
    const rest = this.answer.slice(at + 1);
    if (at < 0 || rest.some((word) => ladder.includes(word))) return null;
    return rest.length === this.distance(ladder, this.aim) ? rest : null;
  }

  /** Less for a better known word, and always far less than a step. */
  #tieBreak(entry) {
    return entry.rank / (this.words.entries.size * 1000);
  }

  #usable(ladder, vocabulary) {
    const barred = new Set([...ladder, ...this.avoid]);
    return (word) => !barred.has(word) && this.words.isIn(word, vocabulary);
  }

  /**
   * Dijkstra's search, for the words that follow the ladder up to and including the end.
   * No toll is under 1, so words can wait in groups by the whole part of their cost.
   */
  #cheapest(ladder, vocabulary, toll) {
    const current = ladder.at(-1);
    if (current === this.end) return [];
    const shown = vocabulary === "all" ? "unblocked" : vocabulary;
    if (this.distance(ladder, shown) === null) return null; // so the loop below must arrive
    const usable = this.#usable(ladder, shown);
    const ways = new Map([[current, { cost: 0, words: [] }]]);
    const waiting = new Map([[0, [current]]]);
    while (true) {
      const lowest = Math.min(...waiting.keys());
      const group = waiting.get(lowest).sort((a, b) => ways.get(a).cost - ways.get(b).cost);
      waiting.delete(lowest);
      for (const word of group) {
        const way = ways.get(word);
        for (const next of this.words.near(word, this.allow)) {
          if (next === this.end) return [...way.words, next];
          if (ways.has(next) || !usable(next)) continue;
          const cost = way.cost + toll(this.words.entries.get(next));
          ways.set(next, { cost, words: [...way.words, next] });
          push(waiting, Math.floor(cost), next);
        }
      }
    }
  }
}
