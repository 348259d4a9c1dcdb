"""What the reader loads and keeps, and what the writer writes."""

from support import statements_of

from ladderdb.storage import reader


def test_loaded_lengths_are_kept_up_to_a_number_of_words(make_index, monkeypatch):
    monkeypatch.setattr(reader, "_CACHED_WORDS", 5)
    index = make_index("aa ab  aaa aab abb  aaaa aaab")

    def loads(length):
        statements = statements_of(index, lambda: index.stats(length))
        return any("FROM lexicons" in sql for sql in statements)

    assert [loads(length) for length in (2, 3, 2, 3)] == [True, True, False, False]
    assert [loads(length) for length in (4, 4, 2, 4, 3)] == [True, False, True, False, True]
