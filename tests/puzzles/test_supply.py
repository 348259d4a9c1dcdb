"""Sets of puzzles from each source, and what keeps them fresh."""

from random import Random

import pytest
from naive import ALLOWS, Dictionary

from ladderdb.words import builtin as data


@pytest.mark.parametrize("allow", ALLOWS, ids=",".join)
@pytest.mark.parametrize("seed", range(5))
def test_puzzles_are_true_in_every_vocabulary_and_set_of_moves(make_index, seed, allow):
    random = Random(seed)
    dictionary = Dictionary.mixed(random, 70)
    index, words = dictionary.build(make_index), random.choice(dictionary.vocabularies[:4])
    three = [word for word in dictionary.words if len(word) == 3 and word not in dictionary.block]
    own = [random.sample(three, 2) for _ in range(20)]
    dealt = index.puzzles(10, length=3, steps=(2, 9), seed=seed, words=words, allow=allow).puzzles
    chosen = index.puzzles(pairs=own, words=words, allow=allow)
    assert len(chosen.puzzles) + len((chosen.shortfall or "").splitlines()) == len(own)
    assert all(puzzle.fair for puzzle in dealt)
    for puzzle in (*dealt, *chosen.puzzles):
        ladders = dictionary.solve(puzzle.start, puzzle.end, words, allow=allow)
        shortest = dictionary.solve(puzzle.start, puzzle.end, "all", allow=allow)[0]
        assert (puzzle.ladder in ladders, puzzle.count) == (True, len(ladders))
        assert puzzle.fair == (len(shortest) == len(puzzle.ladder))


@pytest.mark.parametrize(
    "order",
    [{"related": True}, {"words": "familiar", "length": 6}, {"difficulty": "hard"}],
    ids=str,
)
def test_a_set_repeats_no_stretch_of_rungs(builtin, order):
    puzzles = builtin.puzzles(50, seed=1, **order).puzzles
    runs = [frozenset(p.ladder[n : n + 3]) for p in puzzles for n in range(p.steps - 1)]
    assert len(set(runs)) == len(runs) > 100
    assert builtin.puzzles(9, seed=1, **order).puzzles == puzzles[:9]


def test_related_ends(builtin):
    related = {(start, end) for start, end, _ in data.rows("related.tsv")}
    made = builtin.puzzles(500, related=True, seed=1)
    assert (len(made.puzzles), made.words) == (500, "familiar")
    assert all((p.start, p.end) in related and None not in p.clues for p in made.puzzles)
    assert {len(p.start) for p in made.puzzles} >= {3, 4, 5}
    assert {len(p.end) for p in builtin.puzzles(9, related=True, length=5).puzzles} == {5}
    assert any(
        len(p.start) != len(p.end)
        for p in builtin.puzzles(30, related=True, allow="add-remove", seed=1).puzzles
    )
