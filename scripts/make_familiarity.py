"""Derive how well known each built-in word is, and who knows it.

    apt-get install wordnet-base wordnet-sense-index
    pip download --no-deps spacy-lookups-data==1.0.5
    python scripts/make_familiarity.py spacy_lookups_data-1.0.5-py2.py3-none-any.whl

A score is a Zipf frequency (3 is once in a million words), adjusted for what counting gets wrong.
The model-labelled files in scripts/labels/ then have the last word.
"""

import argparse
import gzip
import json
import math
import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path

from make_dictionary import DATA, read_labels
from wordnet import NATURE, WordNet

from ladderdb.words import builtin, vocabulary

CUT = 3.0
BONUS = 0.4
INFLECTION_LEAD = 1.2  # how far an inflection may score above its own frequency
UNHEARD_OF = 12  # words with fewer points are left out, and so get none
POINTS = vocabulary.FAMILIAR_FROM / CUT


class Scores:
    def __init__(
        self, log_shares: Mapping[str, float], wordnet: WordNet, levels: Mapping[str, int]
    ) -> None:
        self._log_shares = log_shares
        self._wordnet = wordnet
        self._levels = levels
        self._labels = dict.fromkeys(read_labels("familiar", "out"), False)
        self._labels |= dict.fromkeys(read_labels("familiar", "in") | read_labels("children"), True)

    def zipf(self, spelling: str) -> float:
        return self._log_shares.get(spelling, -20.5) / math.log(10) + 9

    def of(self, word: str) -> float:
        readings = self._wordnet.likenesses(word)
        # Comparatives are judged more strictly: everyone knows mute, and few would say muter.
        leads = {r.lemma: INFLECTION_LEAD / (2 if r.part == "adj" else 1) for r in readings}
        scores = [min(self._base(x), self.zipf(word) + lead) for x, lead in leads.items()]
        if word in self._wordnet.senses or not readings:
            scores.append(self._base(word))
        return self._labelled(word, max(scores))

    def _base(self, word: str) -> float:
        level, senses = self._levels.get(word, 99), self._wordnet.senses.get(word, [])
        first = min(senses, key=lambda sense: (-sense.uses, sense.number), default=None)
        score = self.zipf(word)
        if self._wordnet.uses(word):
            score += BONUS
        if level <= 20:
            score += BONUS
        if first and first.file in NATURE and level <= 35:
            score += BONUS
        if max(self.zipf(word.title()), self.zipf(word.upper())) > self.zipf(word):
            score -= 1  # counted mostly as a name
        # Slang and slips are common online, and in no small dictionary.
        if level > 40:
            score -= 1
        if level > 55:
            score -= 1
        return self._labelled(word, score)

    def _labelled(self, word: str, score: float) -> float:
        if word not in self._labels:
            return score
        is_known = self._labels[word]
        return max(score, CUT) if is_known else min(score, CUT - 0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Derive the familiarity of the built-in words.")
    parser.add_argument("wheel", type=Path, help="the wheel of spacy-lookups-data")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    options = parser.parse_args()
    with zipfile.ZipFile(options.wheel) as wheel:
        packed = wheel.read("spacy_lookups_data/data/en_lexeme_prob.json.gz")
        notice = next(name for name in wheel.namelist() if name.endswith("dist-info/LICENSE"))
        with wheel.open(notice) as source, open(DATA / "SPACY-LOOKUPS-LICENSE", "wb") as copy:
            shutil.copyfileobj(source, copy)

    levels = builtin.levels()
    wordnet = WordNet(options.wordnet, levels)
    scores = Scores(json.loads(gzip.decompress(packed)), wordnet, levels)
    crude = builtin.offensive("mild") | builtin.offensive("strong")
    harmless = read_labels("familiar", "in")
    children, grown_up = read_labels("children"), read_labels("familiar", "not-children")
    rows = []
    for word, level in levels.items():
        readings = wordnet.likenesses(word)
        lemmas = {reading.lemma for reading in readings}
        points = max(0, min(100, int(scores.of(word) * POINTS + 1e-9)))
        audience = vocabulary.UNFAMILIAR
        if word in crude or (lemmas and lemmas <= crude and word not in harmless):
            audience, points = vocabulary.RUDE, 0
        elif points >= vocabulary.FAMILIAR_FROM and level <= vocabulary.STANDARD_LEVEL:
            # An inflection is plain if it is made from a use of the word that is in real use.
            plain = any(
                r.lemma in children and _is_plain(wordnet, r.lemma, r.part) for r in readings
            )
            young = word in children or (plain and word not in grown_up)
            audience = vocabulary.CHILDREN if young else vocabulary.FAMILIAR
        else:
            points = min(points, vocabulary.FAMILIAR_FROM - 1)
        if points >= UNHEARD_OF or audience != vocabulary.UNFAMILIAR:
            rows.append(f"{word}\t{points}\t{audience}\n")
    (DATA / "familiarity.tsv.gz").write_bytes(gzip.compress("".join(rows).encode(), mtime=0))
    print(f"{len(rows):,} words written to {DATA}")


def _is_plain(wordnet: WordNet, lemma: str, part: str) -> bool:
    return wordnet.uses(lemma, part) * 10 >= wordnet.uses(lemma)


if __name__ == "__main__":
    main()
