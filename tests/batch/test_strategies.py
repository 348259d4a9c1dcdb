"""Every strategy for solving many pairs gives the ladders that solve gives."""

import subprocess
import sys
import tracemalloc
from itertools import count, islice, product
from random import Random
from types import SimpleNamespace

import pytest
from naive import ALLOWS, Dictionary
from support import statements_of

from ladderdb import Index
from ladderdb.batch import distance_table, files, plainest_table, strategies, table_strategy
from ladderdb.solve.graphs import record_searches
from ladderdb.words.moves import Rules
from ladderdb.words.vocabulary import SCOPES

STRATEGIES = ["sql", "memory", "table"]


@pytest.fixture
def force(monkeypatch):
    return lambda strategy: monkeypatch.setattr(strategies, "choose_strategy", lambda *_: strategy)


@pytest.mark.parametrize("seed", range(25))
def test_each_strategy_matches_brute_force(make_index, force, monkeypatch, seed):
    random = Random(seed)
    dictionary = Dictionary.random(random)
    index = dictionary.build(make_index)
    monkeypatch.setattr(strategies, "SOLUTIONS_AT_A_TIME", random.choice([3, 20, 1000]))
    for words in dictionary.vocabularies:
        pairs = [tuple(random.choices(dictionary.words, k=2)) for _ in range(50)]
        expected = [next(iter(dictionary.solve(*pair, words)), None) for pair in pairs]
        for strategy in STRATEGIES:
            force(strategy)
            assert [s.ladder for s in index.solve_many(pairs, words=words)] == expected, strategy


@pytest.mark.parametrize("seed", range(40))
def test_the_table_of_weights_matches_a_search_for_each_pair(make_index, force, monkeypatch, seed):
    """Those searches are themselves tested against brute force."""
    random = Random(seed)
    dictionary = Dictionary.mixed(random, 60)
    index, allow = dictionary.build(make_index), random.choice(ALLOWS)
    monkeypatch.setattr(plainest_table, "_MOST_CELLS", random.choice([1, 300, 10**6]))
    monkeypatch.setattr(plainest_table, "_MOST_PAIRS", random.choice([7, 1000]))
    for words in dictionary.vocabularies:
        pairs = [tuple(random.choices(dictionary.words, k=2)) for _ in range(150)]
        results = []
        for strategy, use_weights in (("memory", False), ("table", False), ("table", True)):
            force(strategy)
            monkeypatch.setattr(
                table_strategy, "is_worth_a_plainest_table", lambda *_, use=use_weights: use
            )
            results.append(list(index.solve_many(pairs, words=words, allow=allow, plainest=True)))
        assert results[0] == results[1] == results[2]


@pytest.mark.slow
@pytest.mark.parametrize("words", ["everyday", "standard", "all"])
@pytest.mark.parametrize("cramped", [False, True])
def test_strategies_agree_on_real_words_of_mixed_lengths(
    builtin, force, monkeypatch, words, cramped, cases
):
    if cramped:
        monkeypatch.setattr(distance_table, "_MOST_STATES", 100_000)
        monkeypatch.setattr(distance_table, "_MOST_PROBES", 500)
    random = Random(words)
    pools = [builtin.find("?" * length, words="all") for length in (3, 4, 4, 4, 4, 5)]
    pairs = [tuple(random.choices(random.choice(pools), k=2)) for _ in range(cases(800))]
    pairs += [("cold", "cat"), ("cold", "zzzz"), ("zzzz", "cold"), ("", ""), ("c,ld", "\udcff")]
    results = []
    for strategy in STRATEGIES:
        force(strategy)
        results.append(list(builtin.solve_many(pairs, words=words)))
    assert results[0] == results[1] == results[2]
    statuses = ["different_lengths", "unknown_word", "unknown_word", "invalid", "invalid"]
    assert [solution.status for solution in results[0][-5:]] == statuses
    for solution in results[0][:60]:
        assert solution.ladder == builtin.solve(solution.start, solution.end, words=words).ladder


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_letters_of_several_code_points(make_index, force, strategy):
    force(strategy)
    pairs = [("काम", "नीम"), ("कम", "नीम"), ("कम", "कमल")]
    found = list(make_index("काम नाम नीम कम कमल").solve_many(pairs))
    assert [solution.ladder for solution in found] == [("काम", "नीम"), ("कम", "नीम"), None]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_unknown_word_is_named_and_only_the_first_few_get_suggestions(
    small, force, monkeypatch, strategy
):
    force(strategy)
    monkeypatch.setattr(strategies, "SUGGESTED_WORDS", 2)
    pairs = [("wram", "cold"), ("cold", "zonc"), ("cold", "col\udcff"), ("cold", "zonc")]
    found = [(s.word, s.suggestions) for s in small.solve_many(pairs)]
    assert found == [("wram", ("warm",)), ("zonc", ("zinc",)), (None, ()), ("zonc", ())]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_only_the_sql_strategy_asks_the_index_for_neighbours(small, force, strategy):
    force(strategy)
    statements = statements_of(small, lambda: list(small.solve_many([("cold", "warm")])))
    assert any("bucket_id" in sql for sql in statements) == (strategy == "sql")


@pytest.mark.parametrize(
    ("length", "runs", "strategy"),
    [
        (5, [1], "sql"),
        (5, [1] * 30, "memory"),
        (5, [100], "memory"),
        (5, [2_000], "table"),
        (5, [2_000, 100], "memory"),
        (2, [1_000], "memory"),  # not worth importing NumPy for
        (2, [10_000], "table"),
    ],
)
def test_the_strategy_follows_the_amount_of_work(builtin, length, runs, strategy):
    with Index.builtin() as index:
        rules = Rules(SCOPES["standard"])
        for pairs in runs:
            record_searches(index._reader, rules, [length], pairs)
        assert strategies.choose_strategy(index._reader, rules, [length], runs[-1]) == strategy


def test_a_pipe_full_of_pairs_is_solved_in_long_runs(small, monkeypatch):
    runs, solve = [], strategies.BatchSolver.solve
    monkeypatch.setattr(strategies.BatchSolver, "solve", lambda *a: runs.append(a[1]) or solve(*a))
    monkeypatch.setattr(files, "_has_more", lambda _: True)
    pour = [sys.executable, "-c", "print('cat,dog\\n' * 50_000, end='')"]
    with subprocess.Popen(pour, stdout=subprocess.PIPE) as program:
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=program.stdout))
        assert small.solve_file("-", "out").solved == 50_000
    assert max(map(len, runs)) > 2**17  # more than a pipe holds


def test_solve_many_is_lazy(small):
    endless = (("cold", "warm") for _ in count())
    assert [solution.steps for solution in islice(small.solve_many(endless), 2)] == [4, 4]


@pytest.mark.slow
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_huge_bucket_does_not_cost_its_square(make_index, force, strategy):
    han = [chr(0x4E00 + n) for n in range(3000)]
    index = make_index(map("".join, product(han[:2], han)))
    force(strategy)
    tracemalloc.start()
    (solution,) = index.solve_many([(han[0] * 2, han[1] + han[-1])])
    hardest = index.hardest()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (solution.steps, hardest[0].steps) == (2, 2)
    assert peak < len(han) ** 2 * 2  # less than a byte for each edge
