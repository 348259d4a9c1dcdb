// The rules of one puzzle, and the searches that the game needs. It knows nothing of the page.

import { last, letters, sorted, stepBetween } from "./spelling.js";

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
const UNFAMILIAR = 1000;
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

  /** Whether the game may put this word in a player's mouth. */
  isClean(word) {
    const { tier, audience } = this.entries.get(word);
    return tier !== BLOCKED && audience !== CRUDE;
  }

  /** Less for a better known word. One unfamiliar word outweighs a ladder of familiar ones. */
  oddness(word) {
    const { audience, rank } = this.entries.get(word);
    return (audience === FEW ? UNFAMILIAR : 0) + rank / this.entries.size;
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

export const isVocabulary = (name) => Object.keys(SCOPES).includes(name);

/** Par is counted in the vocabulary `aim` and the `answer`. A player's rungs may be of `accept`. */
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
    if (!this.isStep(last(ladder), word)) return "step";
    if (!this.words.entries.has(word)) return "unknown";
    if (ladder.includes(word)) return "used";
    if (this.avoid.includes(word)) return "avoided";
    if (word !== this.end && !this.words.isIn(word, this.accept)) return "vocabulary";
    return null;
  }

  /** The fewest steps from the ladder's last word to the end, or null. */
  distance(ladder, vocabulary) {
    return this.#distance(last(ladder), this.#usable(ladder, vocabulary));
  }

  /**
   * The words that hints and clues lead through, up to and including the end; or null. They are
   * the setter's while the player is on that ladder. Otherwise they are familiar words if those make
   * a ladder, even a longer one.
   */
  wayOn(ladder) {
    const at = this.answer.indexOf(last(ladder));
    const settersWay = this.answer.slice(at + 1);
    const isOpen = (word) => !ladder.includes(word) && this.words.isIn(word, "unblocked");
    if (at >= 0 && settersWay.slice(0, -1).every(isOpen)) return settersWay;
    const isWiderThanFamiliar = SCOPES[this.aim].audience > ADULTS;
    return (isWiderThanFamiliar && this.bestWay(ladder, "familiar")) || this.bestWay(ladder);
  }

  /** A shortest clean way on, in the words of par that are also in a `vocabulary`; or null. */
  bestWay(ladder, vocabulary = this.aim) {
    const isInAim = this.#usable(ladder, this.aim);
    const isInVocabulary = this.#usable(ladder, vocabulary);
    const usable = (word) => isInAim(word) && isInVocabulary(word) && this.words.isClean(word);
    if (this.#distance(last(ladder), usable) === null) return null;
    return this.#plainestShortest(last(ladder), usable);
  }

  /** How many rungs must be undone before there is a way on, or null if the start has none. */
  stepsBack(ladder) {
    for (let kept = ladder.length; kept > 0; kept--) {
      if (this.wayOn(ladder.slice(0, kept))) return ladder.length - kept;
    }
    return null;
  }

  #usable(ladder, vocabulary) {
    const barred = new Set([...ladder, ...this.avoid]);
    const counts = (word) => this.words.isIn(word, vocabulary) || this.answer.includes(word);
    return (word) => !barred.has(word) && counts(word);
  }

  /** Breadth first from both ends, so it is quick to find that either is cut off. */
  #distance(current, usable) {
    if (current === this.end) return 0;
    const sideFrom = (word) => ({ seen: new Set([word]), layer: [word] });
    let side = sideFrom(current);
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

  /** Breadth first. Each layer is taken plainest first, so a word is reached by its plainest way. */
  #plainestShortest(current, usable) {
    if (current === this.end) return [];
    const seen = new Set([current]);
    let layer = [{ word: current, way: [], oddness: 0 }];
    while (layer.length > 0) {
      const next = [];
      for (const { word, way, oddness } of layer) {
        for (const other of this.words.near(word, this.allow)) {
          if (other === this.end) return [...way, other];
          if (seen.has(other) || !usable(other)) continue;
          seen.add(other);
          next.push({
            word: other,
            way: [...way, other],
            oddness: oddness + this.words.oddness(other),
          });
        }
      }
      layer = next.sort((a, b) => a.oddness - b.oddness);
    }
    return null;
  }
}
