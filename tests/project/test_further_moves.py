"""Every feature follows the moves that are allowed."""

import json
import sqlite3
from contextlib import closing
from itertools import combinations
from random import Random

import naive
import pytest
from naive import ALLOWS, Dictionary
from support import on_a_terminal, statements_of, write

from ladderdb import DifferentLengthsError, QueryError, create_app
from ladderdb.batch import strategies
from ladderdb.words.moves import CLASSIC, MOVE_SETS

every_allow = pytest.mark.parametrize("allow", ALLOWS, ids=",".join)
WORDS = "cat cast mast must muse mouse act apt tap bet beet zzz zzzz"


@pytest.mark.slow
@every_allow
@pytest.mark.parametrize("seed", range(6))
def test_ladders_counts_order_and_hints(make_index, either_way, monkeypatch, seed, allow):
    random = Random(seed)
    dictionary = Dictionary.mixed(random)
    index, moves = dictionary.build(make_index), MOVE_SETS[allow]
    for words in dictionary.vocabularies:
        pairs = [tuple(random.choices(dictionary.words, k=2)) for _ in range(25)]
        pairs = [pair for pair in pairs if moves.could_join(*pair)]
        expected = [dictionary.solve(*pair, words, allow=allow) for pair in pairs]
        for pair, ladders in zip(pairs, expected, strict=True):
            assert list(index.ladders(*pair, words=words, allow=allow)) == ladders
            solution = index.solve(*pair, words=words, allow=allow, explain=True)
            assert (solution.ladder, solution.count) == (next(iter(ladders), None), len(ladders))
            if ladders and words != "all":
                assert index.hint(*pair, words=words, allow=allow).steps == solution.steps
                assert index.check(ladders[-1], words=words, allow=allow).par == solution.steps
        for strategy in ("sql", "memory", "table"):
            monkeypatch.setattr(
                strategies, "choose_strategy", lambda *_, strategy=strategy: strategy
            )
            found = [s.ladder for s in index.solve_many(pairs, words=words, allow=allow)]
            assert found == [next(iter(ladders), None) for ladders in expected], strategy


@every_allow
@pytest.mark.parametrize("seed", range(4))
def test_avoid_via_and_free_ends(make_index, either_way, seed, allow):
    random = Random(seed)
    dictionary = Dictionary.mixed(random, 11)
    index, adjacent = dictionary.build(make_index), naive.step_test(allow)
    for _ in range(20):
        avoided, *stops = random.sample(dictionary.words, 4)
        start, via, end = stops[0] + random.choice(["", "a"]), *stops[1:]
        if len({avoided, start, via, end}) == 4 and all(
            MOVE_SETS[allow].could_join(start, w) for w in (via, end)
        ):
            every = naive.every_ladder(start, end, set(dictionary.words) - {avoided}, adjacent)
            fitting = dictionary.ranked(ladder for ladder in every if via in ladder)
            found = index.ladders(
                start, end, words="all", allow=allow, avoid=avoided, via=via, free_ends=True
            )
            assert list(found) == [ladder for ladder in fitting if len(ladder) == len(fitting[0])]


@pytest.mark.parametrize("allow", ALLOWS[1:], ids=",".join)
@pytest.mark.parametrize("seed", range(6))
def test_components_statistics_and_records(make_index, seed, allow):
    dictionary = Dictionary.mixed(Random(seed), 30)
    index, adjacent = dictionary.build(make_index), naive.step_test(allow)
    column = "with_both" if len(allow) == 2 else f"with_{allow[0].replace('-', '_')}"
    for words in dictionary.vocabularies:
        rungs = dictionary.rungs(words)
        reach = {word: naive.distances(word, rungs, adjacent) for word in rungs}
        groups = set(map(frozenset, reach.values()))
        sql = f"""
            SELECT group_concat(word) FROM words LEFT JOIN joined_components
            ON vocabulary = '{words}' AND component = component_{words}
            WHERE component_{words} NOTNULL GROUP BY ifnull({column}, component_{words})"""
        with closing(sqlite3.connect(index.path)) as db:
            assert {frozenset(group.split(",")) for (group,) in db.execute(sql)} == groups
        rows = index.stats(words=words, allow=allow)
        assert all((row.length is None) == ("add-remove" in allow) for row in rows)
        assert sum(row.components for row in rows) == len(groups)
        assert sum(row.edges for row in rows) == sum(adjacent(*p) for p in combinations(rungs, 2))
        hardest = [pair.steps for pair in index.hardest(words=words, allow=allow)]
        assert max(hardest, default=0) == max((max(d.values()) for d in reach.values()), default=0)
        for word in dictionary.words[:5]:
            near = {other for other in rungs if adjacent(word, other)}
            assert set(index.neighbours(word, words=words, allow=allow)) == near


def test_records_keep_to_the_lengths_asked_for(make_index):
    (record,) = make_index(WORDS).hardest([3, 4], allow="add-remove")
    assert (record.length, record.ladder) == (None, ("cat", "cast", "mast", "must", "muse"))


@pytest.mark.parametrize("allow", ALLOWS[1:], ids=",".join)
def test_no_ladder_takes_two_look_ups_and_no_search(fresh, allow):
    statements = statements_of(fresh, lambda: fresh.solve("house", "igloo", allow=allow))
    assert [sql.split("FROM")[1].split()[0] for sql in statements] == ["words", "joined_components"]


def test_neighbours_come_from_indexed_sql(fresh):
    for sql in statements_of(
        fresh, lambda: fresh.solve("cat", "mouse", allow=ALLOWS[3], explain=True)
    ):
        plan = fresh._reader.database.rows(f"EXPLAIN QUERY PLAN {sql}")
        assert not [step for *_, step in plan if step.startswith("SCAN") and "lengths" not in step]


def test_letters_of_several_code_points(make_index):
    assert CLASSIC.buckets(["काम", "नीम", "कमल"]) == [["काम", "नीम"]]
    assert list(CLASSIC.spelt_out(["काम", "नीम"]))[1] == [("नी", True), ("म", False)]
    index = make_index("काम मका कामना कम क")
    assert set(index.neighbours("काम", allow=ALLOWS[3])) == {"मका", "कामना", "कम"}
    assert index.solve("नामका", "क", allow=ALLOWS[3], free_ends=True).steps == 4


def test_a_terminal_is_shown_each_move(make_index):
    make_index(WORDS, "ladder.db")
    screen = on_a_terminal(
        "solve", "mast", "act", "--allow", "anagram,add-remove", env={"NO_COLOR": "1"}
    )
    assert screen.startswith(
        "  mast\n  [c]ast\n  cat     remove s from ca(s)t\n  act     rearrange\n"
    )
    assert "be[e]t  add e" in on_a_terminal(
        "solve", "bet", "beet", "--allow", "add-remove", env={"NO_COLOR": "1"}
    )


def test_the_option_everywhere(make_index, run):
    index = make_index(WORDS, "ladder.db")
    both = ["--allow", "add-remove", "--allow", "anagram"]
    assert run("batch", "-", "-", *both, stdin="act,cast\n").stdout == "act,cat,cast\n"
    assert run("check", "--file", write("in", "act cat cast\ncat,zzzz\n"), *both).returncode == 0
    assert run("neighbours", "cat", *both).stdout.split() == ["act", "cast"]
    assert json.loads(run("stats", "--json", *both).stdout)["lengths"][0]["words"] == 13
    assert "Across the lengths" in run("hardest", *both).stdout
    assert "no --allow" in run("longest", "cat", "act", *both).stderr
    assert run("solve", "cat", "act", "--allow", "swap").returncode == 2
    with pytest.raises(DifferentLengthsError, match="--allow add-remove"):
        index.solve("cat", "mouse", allow="anagram")
    client = create_app().test_client()
    for url, key, value in [
        ("solve?start=cat&end=mouse", "steps", 5),
        ("check?ladder=cat,cast", "valid", True),
        ("hint?current=cat&end=mouse", "words", ["cast"]),
        ("neighbours?word=cat", "words", ["act", "cast"]),
    ]:
        assert client.get(f"/api/{url}&allow=add-remove,anagram").json[key] == value


def test_an_index_without_moves_says_what_to_run(make_index, run):
    with (
        make_index(WORDS, "ladder.db", moves=False) as index,
        pytest.raises(QueryError, match=r"ladderdb upgrade$"),
    ):
        index.solve("cat", "act", allow="anagram")
    assert "Upgraded" in run("upgrade").stdout
    assert run("solve", "cat", "act", "--allow", "anagram").stdout == "cat\nact\n"
