"""Derive the built-in dictionary from Debian's scowl package.

    apt-get install scowl
    python scripts/make_dictionary.py

The same package gives the same words, so the result can be checked by running this again.
"""

import argparse
import gzip
import re
import shutil
import unicodedata
from pathlib import Path

HERE = Path(__file__).resolve().parent
DATA = HERE.parent / "ladderdb" / "words" / "data"
LARGEST_SIZE = 80
LARGEST_COMMON_SIZE = 35
LARGEST_NAME_SIZE = 60
CORRECTED_LEVELS = (35, 50, 60, 70, 80)  # the sections of labels/levels.txt

# The lowest level that a word can get from each family of files. An unusual spelling of a
# common word is not itself common.
FLOORS = {
    "english": 0,
    "american": 0,
    "british": 0,
    "british_z": 0,
    "variant_1": 0,
    "british_variant_1": 0,
    "variant_2": 60,
    "british_variant_2": 60,
    "variant_3": 80,
}


def without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def read_levels(folder: Path, floors: dict[str, int] = FLOORS) -> dict[str, int]:
    levels: dict[str, int] = {}
    for family, floor in floors.items():
        for path in folder.glob(f"{family}-words.*"):
            size = int(path.suffix[1:])
            if size > LARGEST_SIZE:
                continue
            level = max(size, floor)
            for word in map(without_accents, path.read_text(encoding="utf-8").split()):
                if re.fullmatch("[a-z]{2,}", word):
                    levels[word] = min(level, levels.get(word, level))
    return levels


def national_spellings(folder: Path) -> dict[str, str]:
    """UK or US, for each spelling that is a first choice in only that one.

    The -ize of Oxford's spelling does not count as British, as schools there teach -ise. A spelling
    that is usual on one side still counts, though the other has it in a rare sense, as with "tyre".
    """
    shared = read_levels(folder, {"english": 0})
    british, american = (read_levels(folder, {family: 0}) for family in ("british", "american"))
    nations = {}
    for nation, own, other in (("UK", british, american), ("US", american, british)):
        for word, level in own.items():
            level_abroad = min(other.get(word, 99), shared.get(word, 99))
            if level_abroad > max(level, LARGEST_COMMON_SIZE):
                nations[word] = nation
    return nations


def read_names(folder: Path) -> set[str]:
    """The names that are in ordinary dictionaries, in lower case."""
    paths = [*folder.glob("english-upper.*"), *folder.glob("english-proper-names.*")]
    usual = [path for path in paths if int(path.suffix[1:]) <= LARGEST_NAME_SIZE]
    names = " ".join(path.read_text(encoding="utf-8") for path in usual).lower().split()
    return {name for name in names if name.isalpha() and len(name) > 2}


def read_labels(name: str, section: str = "") -> set[str]:
    """The words of a file in labels/, or of one of its ``[sections]``."""
    text = re.sub("#.*", "", (HERE / "labels" / f"{name}.txt").read_text(encoding="utf-8"))
    if section:
        text = text.split(f"[{section}]")[1].split("[")[0]
    return set(text.split())


def main() -> None:
    parser = argparse.ArgumentParser(description="Derive the built-in dictionary from SCOWL.")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--copyright", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    options = parser.parse_args()

    levels = read_levels(options.scowl)
    if not levels:
        parser.error(f"no SCOWL word files in {options.scowl}; install Debian's scowl package")
    for level in CORRECTED_LEVELS:
        levels |= dict.fromkeys(read_labels("levels", str(level)), level)
    # In the order of an index, which a build then goes through without jumping about in memory.
    words = sorted(levels.keys() - read_labels("not-words"), key=lambda word: (len(word), word))
    text = "".join(f"{word}\t{levels[word]}\n" for word in words)
    (DATA / "words.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    nations = national_spellings(options.scowl)
    text = "".join(f"{word}\t{nations[word]}\n" for word in words if word in nations)
    (DATA / "national-spellings.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    text = "".join(f"{name}\n" for name in sorted(read_names(options.scowl)))
    (DATA / "names.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    shutil.copyfile(options.copyright, DATA / "SCOWL-COPYRIGHT")
    print(f"{len(words):,} words written to {DATA}")


if __name__ == "__main__":
    main()
