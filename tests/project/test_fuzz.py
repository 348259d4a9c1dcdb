"""Any bytes at all give a result or a ladderdb error."""

import gzip
from contextlib import suppress
from pathlib import Path

import naive
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SMALL, write

from ladderdb import LadderError
from ladderdb.inputs.source import Source
from ladderdb.inputs.wordlist import read_word_list
from ladderdb.words.alphabet import is_word

# Python's unicode_escape codec warns of a backslash that it does not know.
pytestmark = pytest.mark.filterwarnings("ignore:invalid .*escape sequence")

PIECES = [*"\n\n\n\r\t ,,;|\"'#*/[]{}:-1é\0\x0c\x85\u2028\u0301İ\\", "cold", "warm", "Word", "word"]
PIECES += ["start", "end", "sep=", "->", "12", "count", '"a"', "null", '"\\ud800"', "My List"]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(max_size=30)
encoded = st.builds(str.encode, texts, st.sampled_from(["utf-8", "utf-16", "utf-16-be"]))
contents = st.binary(max_size=60) | encoded | encoded.map(gzip.compress)
encodings = st.sampled_from([None] * 5 + ["utf-16", "cp1251", "utf-7", "unicode_escape", "idna"])


KNOWN = SMALL.split()


def is_right(words):
    """Whether a line of a ladder file is a ladder, or truly says that two words have none."""
    start, end = words[0], words[-1]
    none = len(words) == 2 and len(start) == len(end) and end not in naive.distances(start, KNOWN)
    return set(words) <= set(KNOWN) and (naive.is_ladder(words) or none)


@pytest.mark.slow
@settings(max_examples=1000)
@given(
    contents,
    st.sampled_from(["list.txt", "list.csv", "list.dic"]),
    st.sampled_from([(), (), ("1",), ("2",), ("word",), ("all",)]),
    encodings,
)
def test_word_lists(content, name, columns, encoding):
    with suppress(LadderError):
        source = Source(write(name, content), encoding, limit=2**28)
        assert all(map(is_word, read_word_list(source, columns)))


@pytest.mark.slow
@settings(max_examples=400)
@given(contents, encodings, st.sampled_from(["ladder", "jsonl"]))
def test_pairs_and_ladder_files(small, content, encoding, style):
    write("in", content)
    with suppress(LadderError):
        summary = small.solve_file("in", "out", encoding=encoding, format=style)
        assert Path("out").read_bytes().count(b"\n") == summary.pairs
    with suppress(LadderError):
        for verdict in small.check_file("in", encoding=encoding):
            assert verdict.valid == is_right(verdict.ladder)
    with suppress(LadderError):
        assert small.puzzles(exclude="in", seed=1).puzzles


@st.composite
def attempts(draw):
    """A walk from word to word, which now and then goes astray."""
    words = [draw(st.sampled_from(KNOWN))]
    for _ in range(draw(st.integers(1, 4))):
        near = [word for word in KNOWN if naive.adjacent(words[-1], word)]
        words.append(draw(st.sampled_from(near * 20 + KNOWN + ["zzzz"])))
    return words


@settings(max_examples=100)
@given(st.lists(attempts(), max_size=10))
def test_each_line_of_a_ladder_file_gets_its_true_verdict(small, lines):
    verdicts = small.check_file(write("in", "".join(",".join(words) + "\n" for words in lines)))
    assert [(list(v.ladder), v.valid) for v in verdicts] == [(x, is_right(x)) for x in lines]


@settings(max_examples=300)
@given(texts, st.text(st.characters(), max_size=5))
def test_queries(small, text, other):
    for ask in (small.find, small.neighbours, small.check, lambda a: small.solve(a, other)):
        try:
            ask(text)
        except LadderError as error:
            message = str(error)
        else:
            message = ""
        assert message.isprintable()
