"""Derive the short definitions from WordNet.

    apt-get install wordnet-base wordnet-sense-index
    python scripts/make_meanings.py

Senses go commonest first, by their uses in WordNet's tagged texts. A sexual or insulting sense
is kept only for a word that is labelled offensive, and has no other. labels/senses.txt moves an
everyday sense to the front. What WordNet lacks comes from labels/meanings.txt, or else from
derivations.py.
"""

import argparse
import gzip
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from derivations import derived
from make_dictionary import DATA, HERE, read_labels
from wordnet import Sense, WordNet, regular_forms

from ladderdb.words import builtin, vocabulary

MOST = 3
SHORT = 90
PARTS = ["noun", "verb", "adj", "adv"]
RUDE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
INSULTING_GLOSS = re.compile(
    r"""(?x)
      offensive\ (term|name|slang) | obscene\ (term|word) | vulgar\ (slang|term) | slur\) | fuck
    | (derogatory|disparaging|dismissive)\ (term|name|reference)
    # Of women.
    | (especially|usually)\ (of\ )?(an?\ )?(girl\ or\ )?woman\)?,?\ who
    | person\ \(especially\ a\ girl
    | (ugly|loose|scolding|nagging|immoral|unpleasant|malicious|untidy|unattractive|feeble
      |seductive)\ ([\w()-]+\ ){0,3}(wom[ae]n|girl)
    | \bslut | \bwhor(e|ing) | woman\ lunatic | dangerously\ seductive | very\ pretty\ girl
    # Of peoples.
    | \b[Nn]egro | \b[Gg][iy]ps(y|ies) | Eskimo\ (hut|summer) | (uncivilized|primitive)\ people
    # Of sexuality and disability.
    | effemina | practices\ homosexuality | unmanly | womanish
    | \bretarded | mental\ retardation | subnormal\ intell | \bmoron | \bcripple | or\ deformed
    """
)
SEXUAL_GLOSS = re.compile(
    r"""(?x)
      obscene | vulgar | derogatory | disparaging | unattractive | street\ name
    | (?<!\ba)sexual(?!\ (reproduct|spore|cell|phase|generation|fusion)) | \bsex(y|iness)
    | (have|has|having|for|anal|oral|group)\ sex\b | \bsex\ (act|appeal|partner|drive|life|toy)
    | intercourse | promiscu | prostitut | masturbat | foreplay | erotic | orgasm | copulat
    | coit[ua] | \bgenital(s|ia|\ organ) | \bpenis | phall(us|ic) | vagina | clitor | vulva
    | \bsemen | ejaculat | pornograph | lascivious | lewd | \blust(ful)?\b | lecher | libid
    | brothel | fornicat | sodom | aphrodisiac | strip-?tease | seduc(e|ing|tion) | lovemaking
    | mak(e|ing)\ love | fondl | carnal | adulter(y|er\b|ess|ous) | \brap(ed|ing)\b | salacious
    | amorous\ (embrace|affair) | arousing\ desire
    """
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


def is_insulting(sense: Sense) -> bool:
    is_labelled = not RUDE_USAGES.isdisjoint(sense.domains)
    return is_labelled or bool(INSULTING_GLOSS.search(shortened(sense)))


def is_rude(sense: Sense) -> bool:
    return is_insulting(sense) or bool(SEXUAL_GLOSS.search(shortened(sense)))


class Meanings:
    def __init__(self, wordnet: WordNet, levels: Mapping[str, int]) -> None:
        self._wordnet = wordnet
        self._levels = levels
        self._first = read_labels("senses")
        self._crude = builtin.offensive("mild") | builtin.offensive("strong")
        self.written: dict[str, list[str]] = {}
        for name in ("meanings.txt", "rare-meanings.txt"):
            for line in (HERE / "labels" / name).read_text("utf-8").splitlines():
                if not line.startswith("#"):
                    word, cell = line.split("|", 1)
                    self.written.setdefault(word, []).append(cell)
        for word in levels:
            if not self._is_defined(word) and (cells := derived(word, self._parts_of, levels)):
                self.written[word] = cells
        self._inflect_written()

    def cells_of(self, word: str) -> list[str]:
        """Written cells lead, and then the senses that are labelled to go first."""
        written = [self._spelt_out(cell) for cell in self.written.get(word, [])]
        if written and written[0].startswith("other|"):
            return written  # WordNet knows "at" only as a coin, and "he" as a letter
        scored = []
        for sense in self._senses(word):
            uses = 10**6 if _name(word, sense) in self._first else sense.uses
            cell = f"{sense.part}|{shortened(sense)}"
            scored.append((-uses, sense.number, 0, PARTS.index(sense.part), cell))
        readings = self._wordnet.readings(word)
        for form, part, lemma in readings:
            is_plural_too = ("plural", "noun", lemma) in readings
            if part == "verb" and is_plural_too and not self._wordnet.uses(lemma, part):
                continue  # "hymns" is hardly a verb
            # An inflection has about a quarter of its lemma's uses, and a comparative far fewer.
            uses = self._wordnet.uses(lemma, part) // (20 if part == "adj" else 4)
            # Of two bases the commoner leads, so that soles is first the plural of sole, not sol.
            level = self._levels.get(lemma, vocabulary.UNLISTED_LEVEL)
            scored.append((-uses, 1, level, PARTS.index(part), f"{part}|{form}|{lemma}"))
        return worth_keeping(list(dict.fromkeys(written + [cell for *_, cell in sorted(scored)])))

    def _senses(self, word: str) -> list[Sense]:
        every = self._wordnet.senses.get(word, [])
        clean = [sense for sense in every if not is_rude(sense)]
        return clean or (every if word in self._crude else [])

    def _is_defined(self, word: str) -> bool:
        return word in self.written or bool(self._senses(word) or self._wordnet.readings(word))

    def _parts_of(self, word: str) -> set[str]:
        return {sense.part for sense in self._senses(word)}

    def _inflect_written(self) -> None:
        """Regular forms of the written words, where the dictionary has them and WordNet has not."""
        forms: dict[str, list[str]] = {}
        for lemma, cells in self.written.items():
            for part in dict.fromkeys(cell.split("|")[0] for cell in cells if cell.count("|") == 1):
                for form, word in regular_forms(lemma, part):
                    if word in self._levels and not self._is_defined(word):
                        forms.setdefault(word, []).append(f"{part}|{form}|{lemma}")
        self.written |= forms

    def _spelt_out(self, cell: str) -> str:
        """``noun|=colour`` says that a word is another spelling of that noun."""
        part, is_variant, other = cell.partition("|=")
        if not is_variant:
            return cell
        glosses = [cell.split("|") for cell in self.cells_of(other)]
        same_part = [gloss[1] for gloss in glosses if len(gloss) == 2 and gloss[0] == part]
        return ", ".join([f"{part}|another spelling of {other}", *same_part[:1]])


def _name(word: str, sense: Sense) -> str:
    return f"{word}.{sense.part}.{sense.number}"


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
    meanings = Meanings(wordnet, levels)
    # Inflections that only the largest word lists have are defined too, for other indexes.
    rarest = {
        w for path in options.scowl.glob("*-words.95") for w in path.read_text("utf-8").split()
    }
    words = sorted({*levels, *wordnet.senses, *meanings.written, *rarest})
    lines = [[word, *meanings.cells_of(word)] for word in words]
    text = "".join("\t".join(line) + "\n" for line in lines if line[1:])
    (DATA / "meanings.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    shutil.copyfile(options.copyright, DATA / "WORDNET-COPYRIGHT")
    print(f"{text.count(chr(10)):,} words written to {DATA}")


if __name__ == "__main__":
    main()
