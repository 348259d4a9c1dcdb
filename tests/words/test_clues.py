"""The model-written clues and related pairs."""

import re
from collections import Counter

from ladderdb.words import builtin as data
from ladderdb.words import clues, meanings, regional

ROWS = data.rows("clues.tsv")


def test_every_childrens_word_and_connected_familiar_word_has_a_clue(builtin):
    children = [
        word for length in range(2, 15) for word in builtin.find("?" * length, words="children")
    ]
    familiar = [
        word for length in (3, 4, 5) for word in builtin.find("?" * length, words="familiar")
    ]
    unclued = [word for word in familiar if not clues.clue(word)]
    assert [word for word in children if not clues.clue(word)] == []
    assert [word for word in unclued if builtin.neighbours(word, words="familiar")] == []


def test_clues_are_short_plain_and_clean():
    crude = data.offensive("mild") | data.offensive("strong")
    for word, part, clue in ROWS:
        assert part in ("noun", "verb", "adj", "form", "other"), word
        assert re.fullmatch(r"[A-Z_0-9'(][ -~]{2,55}", clue), word
        assert crude.isdisjoint(re.findall("[a-z]+", clue.lower())), word
    assert Counter((word, part) for word, part, _ in ROWS).most_common(1)[0][1] == 1


def gives_away(word, clue):
    family = {word, *(form.lemma for form in meanings.inflections(word))}
    for said in re.findall("[a-z]+", clue.lower()):
        if family & {said, *(form.lemma for form in meanings.inflections(said))}:
            return True
        if len(word) > 3 and said.startswith(word):
            return True
    return False


def test_no_clue_holds_its_answer_or_stem(builtin):
    assert gives_away("mice", "A mouse or two")
    assert gives_away("rain", "It makes a rainbow")
    familiar = (
        word for length in range(2, 9) for word in builtin.find("?" * length, words="familiar")
    )
    assert [w for w in familiar if gives_away(w, clues.clue(w) or "")] == []
    assert [w for w, _, clue in ROWS if gives_away(w, clue)] == []


def test_no_two_neighbours_share_a_clue(builtin):
    sharers = {}
    for length in range(2, 9):
        for word in builtin.find("?" * length, words="familiar"):
            sharers.setdefault(clues.clue(word) or word, []).append(word)
    for words in (words for words in sharers.values() if len(words) > 1):
        near = [set(builtin.neighbours(word, words="familiar")) for word in words]
        assert len(set().union(*near)) == sum(map(len, near)), words


def test_a_short_inflection_has_a_real_clue_and_a_longer_one_shows_its_form(builtin):
    short = [word for length in (3, 4, 5) for word in builtin.find("?" * length, words="familiar")]
    assert [word for word in short if "a word that means" in (clues.clue(word) or "")] == []
    assert clues.clue("turtles").startswith("The plural of a word that means “a")
    assert clues.clue("nibbled").startswith("The past tense of a word that means “to")
    assert clues.clue("damper").startswith("Add -er to a word that means")
    assert clues.clue("sing") not in (clues.clue("singed") or "")


def test_spellings_of_one_nation():
    words = "colour centre realise color center realize meter table"
    assert list(map(regional.only_in, words.split())) == [*["UK"] * 3, *["US"] * 3, None, None]


def test_there_are_hundreds_of_related_pairs_with_good_ladders(builtin):
    pairs = [(start, end) for start, end, *_ in data.rows("related.tsv")]
    assert len(set(map(frozenset, pairs))) == len(pairs)
    found = builtin.solve_many(pairs, words="familiar")
    assert sum(3 <= (solution.steps or 0) <= 8 for solution in found) >= 500
    assert all(s.ladder for s in builtin.solve_many(pairs, words="familiar", allow="add-remove"))


def test_no_clue_has_a_tag(builtin):
    words = [
        word for length in range(2, 13) for word in builtin.find("?" * length, words="familiar")
    ]
    assert [word for word in words if "(" in (clues.clue(word) or "")] == []


def test_no_clue_teaches_a_spelling_of_one_nation():
    for word, _, clue in ROWS:
        nations = set(map(regional.only_in, re.findall("[a-z]+", clue.lower())))
        assert nations <= {None, regional.only_in(word)}, word


def test_a_topics_clue_is_short_plain_and_does_not_hold_its_answer():
    rows = data.rows("topics.tsv")
    assert len({(topic, word) for topic, word, _ in rows}) == len(rows) > 2000
    for _, word, clue in rows:
        assert re.fullmatch(r"[A-Z_0-9'][ -'*-~]{2,55}", clue), word
        assert not gives_away(word.lower(), clue), word
