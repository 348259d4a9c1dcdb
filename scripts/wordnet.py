"""WordNet's senses, and which words are inflections of which. The data scripts share it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from make_dictionary import read_labels

PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# The lexicographer's files for animals, food and plants.
NATURE = {5, 13, 20}
# WordNet lists these endings as exceptions, though the words are not inflections.
_NOT_INFLECTIONS = {
    "feed",
    "seed",
    "weed",
    "bed",
    "wed",
    "shed",
    "number",
    "offer",
    "owner",
    "after",
}

_UNCHANGED_IN_THE_PAST = read_labels("verbs", "unchanged")
_ALSO_REGULAR = read_labels("verbs", "also-regular")


class Sense(NamedTuple):
    part: str
    uses: int  # in WordNet's tagged texts
    number: int
    gloss: str
    file: int
    domains: tuple[str, ...]  # of usage, such as "slang"


class Reading(NamedTuple):
    """A word as an inflection: geese is the ``plural`` of the noun goose."""

    form: str
    part: str
    lemma: str


class WordNet:
    """Only lemmas that are one word in lower case are kept, so there are no names."""

    def __init__(self, folder: Path, levels: Mapping[str, int]) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self._levels = levels
        self._readings: dict[str, list[Reading]] = defaultdict(list)
        self._uninflected: set[tuple[str, str]] = set()  # a word, as a part of speech
        self._irregular_pasts: dict[str, set[str]] = defaultdict(set)
        self._read_senses(folder)
        self._read_inflections(folder)

    def _read_senses(self, folder: Path) -> None:
        lines = {
            (part, line[:8]): line
            for part in set(PARTS.values())
            for line in (folder / f"data.{part}").read_text("latin-1").splitlines()
        }
        for entry in (folder / "index.sense").read_text("latin-1").splitlines():
            key, offset, number, uses = entry.split()
            lemma, part = key.split("%")[0], PARTS[key.split("%")[1][0]]
            head, _, gloss = lines[part, offset].partition(" | ")
            if re.fullmatch("[a-z]+", lemma) and re.search(rf" {lemma}(\(\w+\))? [0-9a-f] ", head):
                usages = re.findall(r";u (\d{8}) n", head)
                domains = tuple(lines["noun", usage].split()[4] for usage in usages)
                sense = Sense(part, int(uses), int(number), gloss, int(head[9:11]), domains)
                self.senses[lemma].append(sense)

    def _read_inflections(self, folder: Path) -> None:
        irregular = set()
        for part in ("noun", "verb", "adj"):
            for line in (folder / f"{part}.exc").read_text("latin-1").splitlines():
                word, *lemmas = line.split()
                if word in lemmas:
                    self._uninflected.add((word, part))
                for lemma in lemmas:
                    if _is_irregular_past(word, part, lemma):
                        self._irregular_pasts[lemma].add(word)
                    irregular.add((_form_of(word, part), part, lemma))
                    self._add(word, Reading(_form_of(word, part), part, lemma))
        for lemma, senses in list(self.senses.items()):
            for part in sorted({sense.part for sense in senses}):
                for form, word in regular_forms(lemma, part):
                    # Planned is the past of plan, so planed is not. Burned and burnt both are.
                    doubled = Reading(form, part, lemma) in self.likenesses(_doubled(lemma, word))
                    rival = doubled or ((form, part, lemma) in irregular and word in self.senses)
                    if not rival or word.endswith("led"):
                        self._add(word, Reading(form, part, lemma))

    def likenesses(self, word: str) -> list[Reading]:
        """The inflections that a word looks like, as opener looks like a comparative."""
        return self._readings.get(word, [])

    def readings(self, word: str) -> list[Reading]:
        """The inflections that a word is."""
        return [reading for reading in self.likenesses(word) if self._is_true(word, reading)]

    def _is_true(self, word: str, reading: Reading) -> bool:
        form, part, lemma = reading
        if (word, part) in self._uninflected:
            return False
        if form != "past" or word in _ALSO_REGULAR:
            return True
        irregular = self._irregular_pasts.get(lemma, set())
        return word in irregular or not (irregular or lemma in _UNCHANGED_IN_THE_PAST)

    def uses(self, lemma: str, part: str | None = None) -> int:
        return sum(s.uses for s in self.senses.get(lemma, ()) if part in (None, s.part))

    def _add(self, word: str, reading: Reading) -> None:
        form, part, lemma = reading
        if len(lemma) < 2 or all(sense.part != part for sense in self.senses.get(lemma, ())):
            return
        if word == lemma or word in _NOT_INFLECTIONS or (word.endswith("ss") and word != "less"):
            return
        if form == "comparative" and word in self.senses and not self._is_surely_comparative(word):
            return
        if reading not in self.likenesses(word):
            self._readings[word].append(reading)

    def _is_surely_comparative(self, word: str) -> bool:
        """A word of its own that ends in -er is a comparative only if the superlative is usual."""
        superlative = word.removesuffix("r") + "st"
        return word in ("better", "worse") or self._levels.get(superlative, 99) <= 35


def _form_of(word: str, part: str) -> str:
    if part == "noun":
        return "plural"
    if part == "adj":
        return "superlative" if word.endswith("st") else "comparative"
    if word.endswith("ing"):
        return "ing"
    return "present" if word.endswith("s") and word != "was" else "past"


def _is_irregular_past(word: str, part: str, lemma: str) -> bool:
    """The lists of exceptions also have regular pasts that are spelt with a change, as tried is."""
    is_regular = word.endswith("ed") and len(word) > len(lemma) and word.startswith(lemma[:-1])
    return part == "verb" and _form_of(word, part) == "past" and word != lemma and not is_regular


def _doubled(lemma: str, word: str) -> str:
    return lemma + lemma[-1] + word.removeprefix(lemma)


def regular_forms(lemma: str, part: str) -> Iterator[tuple[str, str]]:
    stem = re.sub("(?<=[^aeiou])y$", "i", lemma)
    if part in ("noun", "verb"):
        form = "plural" if part == "noun" else "present"
        takes_es = stem != lemma or lemma.endswith(("s", "x", "z", "ch", "sh"))
        yield form, stem + ("es" if takes_es else "s")
        if lemma.endswith("o"):
            yield form, lemma + "es"
        if part == "noun" and lemma.endswith("man"):
            yield form, lemma[:-2] + "en"
    stem = stem.removesuffix("e")
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", lemma):
        stem += lemma[-1]
    if part == "verb":
        yield "past", stem + "ed"
        stays_whole = lemma.endswith(("y", "ee", "oe", "ye")) or lemma == "be"
        yield "ing", (lemma if stays_whole else stem) + "ing"
    if part == "adj":
        yield "comparative", stem + "er"
        yield "superlative", stem + "est"
