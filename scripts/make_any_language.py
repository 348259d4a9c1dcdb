"""Gather the strong words of every language into one file, with a line for each word length.

    python scripts/make_any_language.py

A solve on a list of no known language needs those of one length, and has no time to read them all.
"""

from itertools import groupby

from make_dictionary import DATA

from ladderdb.words import labels
from ladderdb.words.alphabet import Alphabet


def main() -> None:
    words = sorted(labels.labelled_anywhere("strong", Alphabet()), key=lambda w: (len(w), w))
    lines = [f"{length}\t{' '.join(group)}\n" for length, group in groupby(words, len)]
    header = "# Made from languages/ and offensive.tsv by scripts/make_any_language.py.\n"
    (DATA / labels.ANY_LANGUAGE).write_text("".join([header, *lines]), "utf-8")


if __name__ == "__main__":
    main()
