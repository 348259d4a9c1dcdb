// The rules of one puzzle, and the searches that the game needs. It knows nothing of the page.

import { last, letters, sorted, stepBetween } from "./spelling.js";

// These are as in words/vocabulary.py.
const [EVERYDAY, STANDARD, RARE, BLOCKED] = [0, 1, 2, 3];
const [CHILDREN, FAMILIAR, UNFAMILIAR, RUDE] = [0, 1, 2, 3];
const SCOPES = {
  children: { tier: STANDARD, audience: CHILDREN },
  familiar: { tier: STANDARD, audience: FAMILIAR },
  everyday: { tier: EVERYDAY, audience: RUDE },
  standard: { tier: STANDARD, audience: RUDE },
  unblocked: { tier: RARE, audience: RUDE },
  all: { tier: BLOCKED, audience: RUDE },
};
const UNFAMILIAR_PENALTY = 1000;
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
    return tier !== BLOCKED && audience !== RUDE;
  }

  /** Less for a better known word. One unfamiliar word outweighs a ladder of familiar ones. */
  oddness(word) {
    const { audience, rank } = this.entries.get(word);
    return (audience === UNFAMILIAR ? UNFAMILIAR_PENALTY : 0) + rank / this.entries.size;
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

/**
 * Par is counted in the vocabulary `aim`, the words of the `answer`, and any `also`. A player's
 * rungs may be of the vocabulary `accept`.
 */
export class Referee {
  constructor(words, { end, aim, accept, allow, avoid, answer = [], also = [] }) {
    Object.assign(this, { words, end, aim, accept, allow, avoid, answer, also });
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
   * the answer's if the player has kept to it, or is on it and has no shorter way.
   */
  wayOn(ladder) {
    const at = this.answer.indexOf(last(ladder));
    const rest = this.answer.slice(at + 1);
    const isOpen = (word) => !ladder.includes(word) && this.words.isIn(word, "unblocked");
    if (at < 0 || !rest.slice(0, -1).every(isOpen)) return this.bestWay(ladder);
    if (ladder.every((word, place) => word === this.answer[place])) return rest;
    const best = this.bestWay(ladder);
    return best && best.length < rest.length ? best : rest;
  }

  /** The plainest of the shortest ways on in par's words, with no rude word; or null. */
  bestWay(ladder) {
    const counts = this.#usable(ladder, this.aim);
    const usable = (word) => counts(word) && this.words.isClean(word);
    if (this.#distance(last(ladder), usable) === null) return null;
    return this.#plainestShortest(last(ladder), usable);
  }

  /** Whether every way on that is as short as can be has a rude or offensive word. */
  needsRudeWord(ladder) {
    const fewest = this.distance(ladder, this.aim);
    return fewest !== null && fewest < (this.bestWay(ladder)?.length ?? Infinity);
  }

  /**
   * The earlier word that is nearest to the end, if any is nearer than the last; or null.
   * @returns {?{rungs: number, word: string, steps: number}} the rungs to undo, and the steps left
   */
  wayBack(ladder) {
    let back = null;
    let fewest = this.wayOn(ladder)?.length ?? Infinity;
    for (let kept = ladder.length - 1; kept > 0; kept--) {
      const steps = this.wayOn(ladder.slice(0, kept))?.length ?? Infinity;
      if (steps < fewest) back = { rungs: ladder.length - kept, word: ladder[kept - 1], steps };
      fewest = Math.min(fewest, steps);
    }
    return back;
  }

  #usable(ladder, vocabulary) {
    const barred = new Set([...ladder, ...this.avoid]);
    const further = new Set([...this.answer, ...this.also]);
    const counts = (word) => this.words.isIn(word, vocabulary) || further.has(word);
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
