"""The vocabularies of the built-in dictionary."""

from itertools import pairwise
from typing import get_args

import pytest
from support import write

from ladderdb import Index, Vocabulary, build_index
from ladderdb.words import builtin as data


def words_in(index, words):
    return {
        word for length in index.info().lengths for word in index.find("?" * length, words=words)
    }


@pytest.mark.parametrize(
    "options",
    [{}, {"everyday": "mine"}, {"everyday": ["builtin", "mine"]}, {"frequencies": "mine"}],
    ids=str,
)
def test_each_vocabulary_holds_the_one_before(options):
    write("mine", "dog\ncat\nzax\nasp\n")
    build_index(lengths=3, **options)
    with Index() as index:
        scale = [words_in(index, words) for words in get_args(Vocabulary)]
    assert scale[0]
    assert all(narrower <= wider for narrower, wider in pairwise(scale))


def test_words_are_graded_as_people_know_them(builtin):
    children, familiar, everyday, standard, unblocked = (
        words_in(builtin, words) for words in get_args(Vocabulary)[:5]
    )
    assert children < familiar < everyday < standard < unblocked
    assert familiar > {"app", "tech", "wifi", "bot", "admin", "bio", "ebook", "carb", "vlog"}
    assert familiar > {"hare", "jeans", "leek", "wisp", "euro"}
    assert everyday.isdisjoint({"hims", "mads", "weer", "nett", "hell", "snot"})
    assert standard > {"hell", "snot"}
    assert unblocked.isdisjoint({"cock", "tit", "prick", "crap", "sext", "gipsy", "redneck"})
    assert {"oar", "cub", "oat", "scones"} <= familiar
    assert not familiar & {"wive", "wont", "fores", "muter", "mas", "bong", *data.offensive("mild")}
    bases = [
        w
        for w in children
        if 3 <= len(w) <= 5 and " of " not in "".join(builtin.define(w).definitions[:1])[:20]
    ]
    assert len(bases) >= 1200
    assert {"cat", "cats", "jump", "jumped", "mice"} <= children


def test_unblocked_goes_by_its_own_name(make_index):
    index = make_index("cat cot cog dog bat zap zip", block="bat zip")
    assert index.puzzles(length=3, steps=3, words="unblocked").to_json()["words"] == "unblocked"
    assert index.puzzles(length=3, steps=3, words="all").words == "all"
    assert index.worksheet(words="unblocked").words == "unblocked"
    (verdict,) = index.check_file(write("in", "cat,dog\n"), words="unblocked")
    assert "with --words unblocked there is" in verdict.problem.message
    why = index.solve("zap", "cat", words="unblocked", explain=True).explanation
    assert (why.reasons[0], why.bridge) == ("zap has no neighbours among unblocked words.", None)


def test_unblocked_has_the_further_moves(make_index):
    index = make_index("cat cast mast must bust", block="bust")
    assert index.solve("cat", "must", words="unblocked", allow="add-remove").steps == 3
