"""What the reader asks of an index, and what it keeps."""

import sys

import pytest
from support import statements_of, write

from ladderdb import Index, build_index
from ladderdb.storage import reader
from ladderdb.words.vocabulary import SCOPES


def test_loaded_lengths_are_kept_up_to_a_number_of_words(make_index, monkeypatch):
    monkeypatch.setattr("ladderdb.storage.cache.MOST_WORDS", 5)
    index = make_index("aa ab  aaa aab abb  aaaa aaab")

    def loads(length):
        statements = statements_of(index, lambda: index.stats(length))
        return any("FROM lexicons" in sql for sql in statements)

    assert [loads(length) for length in (2, 3, 2, 3)] == [True, True, False, False]
    assert [loads(length) for length in (4, 4, 2, 4, 3)] == [True, False, True, False, True]


def test_many_words_take_few_statements(builtin):
    words = builtin.find("????")
    with Index.builtin() as index:
        assert len(statements_of(index, lambda: index._reader.entries(words))) == 1


@pytest.mark.parametrize(
    ("lists", "name"), [("abc", "a, b and c"), ("abcd", "a, b and 2 more lists")]
)
def test_an_index_is_named_by_its_lists(lists, name):
    built = build_index([write(path, "cat") for path in lists])
    assert built.info.name == f"ladder.db (built from {name})"


def test_only_the_cached_index_is_called_the_builtin_dictionary(builtin):
    assert builtin.info().name == "the built-in dictionary"
    own = build_index(lengths=2).info.name
    assert own == "ladder.db (built from the built-in dictionary)"


def test_a_pattern_is_narrowed_down_in_sql(small, make_index):
    assert small._reader.fitting(["c", None, "t"], SCOPES["all"]) == [
        "cat",
        "cot",
    ]
    assert make_index("काम नाम")._reader.fitting(["का", None], SCOPES["all"]) == ["काम"]


def test_packed_numbers_are_little_endian_on_any_machine(monkeypatch):
    one = (1).to_bytes(4, "little")
    assert list(reader._unpacked(one)) == [1]
    monkeypatch.setattr(sys, "byteorder", {"little": "big", "big": "little"}[sys.byteorder])
    assert list(reader._unpacked(one)) == [2**24]
