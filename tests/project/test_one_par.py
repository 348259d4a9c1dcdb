"""solve, batch, hint, check and mark agree, with no options."""

from random import Random

import pytest
from support import SMALL, write


@pytest.mark.parametrize("seed", range(4))
def test_they_agree_on_the_builtin_words(builtin, seed):
    random = Random(seed)
    words = builtin.find("?" * (3 + seed % 3), words="everyday")
    pairs = list({tuple(random.sample(words, 2)) for _ in range(80)})
    write("pairs", "".join(f"{start},{end}\n" for start, end in pairs))
    builtin.solve_file("pairs", "answers")
    assert builtin.mark("pairs", "answers")[0].perfect
    for (start, end), verdict in zip(pairs, builtin.check_file("answers"), strict=True):
        found, hint = builtin.solve(start, end, explain=True), builtin.hint(start, end)
        assert (verdict.valid, verdict.steps, verdict.par, hint.steps) == (True, *[found.steps] * 3)
        assert bool(found) == bool(hint) == (found.ladder is not None)
        if found:
            assert (verdict.ladder, hint.words[0]) == (found.ladder, found.ladder[1])
            assert found.plainer is None or len(found.plainer) > len(found.ladder)


@pytest.mark.parametrize(
    ("ladder", "verdict"),
    [
        ("head heal heil hail tail", "in 4 steps, 1 under par (5 steps)."),
        ("head mead mend mind mine aine acne ache", "under par: standard words have no ladder"),
    ],
)
def test_a_rare_word_takes_a_ladder_under_par(builtin, run, ladder, verdict):
    words = ladder.split()
    assert verdict in run("check", *words).stdout
    write("pairs", f"{words[0]},{words[-1]}")
    assert builtin.mark("pairs", write("answer", ladder))[0].perfect
    assert builtin.check(ladder)
    assert not builtin.check(ladder, words="standard")


@pytest.mark.parametrize(
    "command", ["solve head ache", "solve hxad ache", "hint head ache", "batch pairs"]
)
def test_an_index_that_nobody_asked_for_is_named(make_index, run, command):
    make_index(SMALL, "ladder.db")
    write("pairs", "head,ache\n")
    assert (
        "Used ./ladder.db (built from list-0.txt), and its standard" in run(*command.split()).stderr
    )
    assert "Used" not in run(*command.split(), "--db", "ladder.db").stderr
    assert "Used" not in run("solve", "cat", "dog").stderr


def test_marks_name_their_words(builtin, run):
    write("pairs", "cat,cot\n")
    said = "Marked against the built-in dictionary, with par in standard words.\n"
    assert run("mark", "pairs", "pairs").stdout.startswith(said)
    assert run("mark", "pairs", "pairs", "--format", "csv").stderr == said


def test_a_hint_takes_the_ladder_so_far(small, run):
    assert run("hint", "cold", "cord", "card", "warm").stdout == "2 steps left. Try ward.\n"
    assert "Go back 1 step, to cot" in run("hint", "cot", "cat", "dog").stdout
    assert "goes wrong at word 2" in run("hint", "cold", "card", "warm").stderr


def test_a_lone_question_mark_is_a_blank_row(small):
    assert small.fill("cat ? ? dog") == small.fill("cat _ _ dog")
