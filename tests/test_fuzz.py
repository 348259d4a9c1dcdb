"""Any bytes at all give a result or a ladderdb error."""

import gzip
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from support import write

from ladderdb import Index, LadderError
from ladderdb.inputs.source import Source
from ladderdb.inputs.wordlist import Tally, read_word_list
from ladderdb.words.alphabet import Alphabet, is_word

PIECES = [*"\n\n\n\r\t ,,;|\"'#*/[]{}:-1é\0\x0c\x85\u2028\u0301İ\\", "cold", "warm", "Word", "word"]
PIECES += ["start", "end", "sep=", "->", "12", "count", '"a"', "null", '"\\ud800"', "My List"]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(max_size=30)
encoded = st.builds(str.encode, texts, st.sampled_from(["utf-8", "utf-16", "utf-16-be"]))
contents = st.binary(max_size=60) | encoded | encoded.map(gzip.compress)
encodings = st.sampled_from([None] * 5 + ["utf-16", "cp1251", "utf-7", "unicode_escape", "idna"])


@settings(max_examples=1000)
@given(
    contents,
    st.sampled_from(["list.txt", "list.csv", "list.dic"]),
    st.sampled_from([(), (), ("1",), ("2",), ("word",), ("all",)]),
    encodings,
)
def test_word_lists(content, name, columns, encoding):
    with suppress(LadderError):
        source = Source(write(name, content), encoding)
        assert all(map(is_word, read_word_list(source, Alphabet(), Tally(), columns).words))


@settings(max_examples=400)
@given(contents, encodings, st.sampled_from(["ladder", "jsonl"]))
def test_pairs_and_ladder_files(small, content, encoding, style):
    write("in", content)
    with suppress(LadderError):
        summary = small.solve_file("in", "out", encoding=encoding, format=style)
        assert Path("out").read_bytes().count(b"\n") == summary.pairs
    with suppress(LadderError):
        assert all(v.valid != bool(v.problem) for v in small.check_file("in", encoding=encoding))
    with suppress(LadderError):
        assert small.puzzles(exclude="in", seed=1).puzzles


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


@settings(max_examples=150)
@given(st.data())
def test_damaged_indexes(small, data):
    whole = bytearray(Path(small.path).read_bytes())
    used = [at for at, byte in enumerate(whole) if byte]
    for _ in range(data.draw(st.integers(1, 4))):
        whole[data.draw(st.sampled_from(used))] = data.draw(st.integers(0, 255))
    with suppress(LadderError), Index.open(write("damaged.db", bytes(whole))) as index:
        assert index.solve("cold", "warm").status in ("ok", "no_ladder")
