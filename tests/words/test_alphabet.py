"""Letters and spellings in other alphabets."""

import unicodedata

import pytest
import regex
from support import write

from ladderdb import QueryError, build_index
from ladderdb.words import alphabet
from ladderdb.words.alphabet import Alphabet, letters


def test_a_joiner_belongs_to_the_letter_before_it(make_index):
    first, second = "می\u200cرود", "می\u200cشود"
    index = make_index([first, second, "میرود"])
    assert (index.info().lengths, first in index) == ({5: 3}, True)
    assert index.solve(first, second).steps == index.solve(first, "میرود").steps == 1
    assert next(index.solve_many([(first, second)])).ladder == (first, second)
    assert index.find("م??ود") == ("میرود", first, second)


def test_an_endless_run_of_marks_is_never_normalised(small, monkeypatch):
    word, normalize = "a" + "\u0301\u0316" * 5000, unicodedata.normalize
    sizes = []
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: sizes.append(len(text)) or normalize(form, text),
    )
    assert build_index(write("a", f"été\n{word}"), "a.db").skipped[0].reason == "over 64 letters"
    assert small.solve_file(write("in", f"é,e\n{word},cold"), "out").bad == 2
    assert "over the limit" in next(small.check_file(write("in", f"{word} cold"))).problem.message
    for ask in (small.find, small.neighbours):
        with pytest.raises(QueryError, match="over the limit"):
            ask(word)
    assert 0 < max(sizes) < 1000


def test_find_with_a_mark_that_this_python_does_not_know(make_index, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(alphabet, "is_mark", lambda character: character == "\U000e0fff")
        index = make_index("ca\U000e0ffft cot")
    assert index.find("c?t") == ("ca\U000e0ffft", "cot")


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("words", "options", "start", "end"),
    [
        ("pâte pâté pavé", {}, "PÂTE", "PÂTÉ"),
        ("Maß maß mal Tal", {}, "MAẞ", "tal"),
        ("мой май мак", {}, "МОЙ", "МАК"),
        ("πώς πας μας", {}, "ΠΏΣ", "ΜΑΣ"),
        ("KIR KİR bir", {"language": "tr"}, "kır", "BİR"),
        ("काम नाम नाक", {}, "काम", "नाक"),
        ("pâte pâté pavé", {"fold_accents": True}, "pàte", "pave"),
    ],
)
def test_alphabets(make_index, form, words, options, start, end):
    index = make_index(unicodedata.normalize(form, words), **options)
    steps = 1 if "pâte" in words else 2
    for query_form in ("NFC", "NFD"):
        ends = (unicodedata.normalize(query_form, word) for word in (start, end))
        assert index.solve(*ends).steps == steps


def test_patterns_in_other_alphabets(make_index):
    assert make_index("काम नाम कम नाक कमम").find("?म") == ("कम", "काम", "नाम")
    assert make_index("काकी नानी").find("?की") == ("काकी",)
    assert make_index("όσο ίσα").find("ΌΣ?") == ("όσο",)


def test_folding_keeps_letters_that_only_look_accented():
    assert Alphabet(fold_accents=True).normalise("Ёж мой काम Été") == "еж мой काम ete"


@pytest.mark.parametrize(
    "word", ["क्\u200dष", "क्\u200cष", "हिन्दी", "क्षत्रिय", "अँगरेज़ी", "বন্ধু", "தமிழ்", "ẹ́kọ́", "שָׁלוֹם"]
)
def test_a_letter_is_a_grapheme_cluster(word):
    assert list(letters(word)) == regex.findall(r"\X", word)
