"""Derive the short definitions from WordNet.

    apt-get install wordnet-base wordnet-sense-index
    python scripts/make_meanings.py

Senses go commonest first, by their uses in WordNet's tagged texts. A crude or insulting sense is
kept only for a word that has no other. labels/senses.txt moves an everyday sense to the front,
and labels/meanings.txt has what WordNet lacks.
"""

import argparse
import gzip
import re
import shutil
from pathlib import Path

from make_dictionary import DATA, HERE, read_labels
from wordnet import Sense, WordNet

from ladderdb.words import builtin

MOST = 3
SHORT = 90
PARTS = ["noun", "verb", "adj", "adv"]
RUDE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
RUDE_GLOSS = re.compile(
    r"offensive (term|name|slang)|obscene|vulgar|derogatory|disparaging|slur\)|\bsexual|intercourse"
    r"|homosexual|unattractive|promiscu|street names?|prostitut|\bnegro|masturbat"
)


def shortened(sense: Sense) -> str:
    """The gloss without its examples, and without as many of its later clauses as make it long."""
    gloss = re.split(r'[;:,.]? +(?:e\.g\.,? )?"|; *"', sense.gloss)[0].replace("`", "'")
    text, *more = (clause.strip(" ;:") for clause in re.split(r";(?![^(]*\))", gloss))
    if len(text) > SHORT:
        text = re.sub(r" \([^()]*\)", "", text)
    for clause in filter(None, more):
        if len(text) + len(clause) > SHORT * 2 // 3:
            break
        text += f"; {clause}"
    return f"to {text}" if sense.part == "verb" and not text.startswith(("to ", "(")) else text


def is_rude(sense: Sense) -> bool:
    return not RUDE_USAGES.isdisjoint(sense.domains) or bool(RUDE_GLOSS.search(shortened(sense)))


def cells_of(wordnet: WordNet, word: str, written: list[str], first: set[str]) -> list[str]:
    """``written`` cells lead, and then the senses that are named in ``first``."""
    if written and written[0].startswith("other|"):
        return written  # WordNet knows "at" only as a coin, and "he" as a letter
    every = wordnet.senses.get(word, [])
    scored = []
    for sense in [sense for sense in every if not is_rude(sense)] or every:
        uses = 10**6 if f"{word}.{sense.part}.{sense.number}" in first else sense.uses
        cell = f"{sense.part}|{shortened(sense)}"
        scored.append((-uses, sense.number, PARTS.index(sense.part), cell))
    readings = wordnet.readings(word)
    for form, part, lemma in readings:
        is_plural_too = ("plural", "noun", lemma) in readings
        if part == "verb" and is_plural_too and not wordnet.uses(lemma, part):
            continue  # "hymns" is hardly a verb
        # An inflection has about a quarter of its lemma's uses, and a comparative far fewer.
        uses = wordnet.uses(lemma, part) // (20 if part == "adj" else 4)
        scored.append((-uses, 1, PARTS.index(part), f"{part}|{form}|{lemma}"))
    return worth_keeping(list(dict.fromkeys(written + [cell for *_, cell in sorted(scored)])))


def worth_keeping(cells: list[str]) -> list[str]:
    """The first few, every inflection, and the first sense of each part of speech.

    Puzzles need the inflections, and an inflection's definition quotes such a first sense.
    """
    kept, parts_seen = [], set()
    for position, cell in enumerate(cells):
        part, is_inflection = cell.split("|")[0], cell.count("|") > 1
        if position < MOST or is_inflection or part not in parts_seen:
            kept.append(cell)
        if not is_inflection:
            parts_seen.add(part)
    return kept


def main() -> None:
    parser = argparse.ArgumentParser(description="Derive the definitions from WordNet.")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    notice = Path("/usr/share/doc/wordnet-base/copyright")
    parser.add_argument("--copyright", type=Path, default=notice)
    options = parser.parse_args()

    levels = builtin.levels()
    wordnet = WordNet(options.wordnet, levels)
    written: dict[str, list[str]] = {}
    for line in (HERE / "labels" / "meanings.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            word, cell = line.split("|", 1)
            written.setdefault(word, []).append(cell)
    first = read_labels("senses")
    # Inflections that only the largest word lists have are defined too, for other indexes.
    rarest = {
        w for path in options.scowl.glob("*-words.95") for w in path.read_text("utf-8").split()
    }
    words = sorted({*levels, *wordnet.senses, *written, *rarest})
    lines = [[word, *cells_of(wordnet, word, written.get(word, []), first)] for word in words]
    text = "".join("\t".join(line) + "\n" for line in lines if line[1:])
    (DATA / "meanings.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    shutil.copyfile(options.copyright, DATA / "WORDNET-COPYRIGHT")
    print(f"{text.count(chr(10)):,} words written to {DATA}")


if __name__ == "__main__":
    main()
