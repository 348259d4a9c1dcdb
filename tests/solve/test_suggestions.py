"""Words close to a slip."""

import pytest

from ladderdb import (
    UnknownWordError,
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("wram", ("warm",)),  # two letters swapped
        ("zincc", ("zinc",)),  # one too many
        ("znc", ("zinc",)),  # one too few
        ("zonc", ("zinc",)),  # one wrong
        ("zinccc", ("zinc",)),  # no single slip explains it, so it is found by likeness
        ("qqqq", ()),
    ],
)
def test_suggestions(small, typed, meant):
    with pytest.raises(UnknownWordError) as caught:
        small.neighbours(typed)
    assert caught.value.suggestions == meant


def test_suggestions_keep_to_the_vocabulary(builtin):
    with pytest.raises(UnknownWordError) as caught:
        builtin.solve("cok", "cat", words="children")
    assert caught.value.suggestions
    assert all(builtin.find(word, words="children") for word in caught.value.suggestions)
    assert builtin.suggest("rabbitss", words="children") == ("rabbits",)
    assert builtin.suggest("xylophonez", words="children") == ()
