"""The library's front door: what a programmer would try first works, or says why not."""

import copy
import dataclasses
import json
import operator
import pickle
from datetime import date
from pathlib import Path

import numpy as np
import pytest
from support import SMALL, write

import ladderdb
from ladderdb import Index, IndexFileError, QueryError, build_index


@pytest.mark.parametrize("arguments", [(), ("ladder.db",), (Path("ladder.db"),)], ids=str)
def test_the_constructor_opens_the_file(small, arguments):
    with Index(*arguments) as index:
        assert index.solve("cat", "dog").steps == 3
        assert index.info() == small.info()


def test_the_constructor_says_at_once_that_there_is_no_index():
    with pytest.raises(IndexFileError, match=r"no index at missing\.db"):
        Index("missing.db")


def test_builtin_ignores_the_local_index(small, builtin):
    with Index.builtin() as index:
        assert index.path == builtin.path


def test_every_result_can_be_pickled_copied_and_made_a_dict(small):
    built = build_index(write("words", SMALL + " it's"), "other.db", lengths=4)
    verdict, stuck = small.check("cat dog"), small.solve("head", "ache", explain=True)
    made = small.puzzles(start="cat", end="dog", first_day=date(2027, 1, 1), vet=True)
    results = [built, built.info, built.info.sources[0], built.skipped[0], stuck, stuck.explanation]
    results += [verdict, verdict.problem, made, made.puzzles[0], made.vetting, *small.stats(3)]
    results += [*small.hardest(3), small.hint("cat", "dog"), small.longest("cat", "dog")]
    results += [small.solve_file(write("in", "cat,dog"), "out"), small.define("cat")]
    results += [marked := small.mark("in", "out")[0], marked.lines[0], small.worksheet()]
    results += [built.files[0], ladderdb.export_site(small, "site", days=2, steps=(2, 8))]
    exports = (getattr(ladderdb, name) for name in ladderdb.__all__)
    assert set(map(type, results)) == set(filter(dataclasses.is_dataclass, exports))
    for result in results:
        assert pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) == result
        assert dataclasses.asdict(result).keys() == vars(result).keys()
    about = json.loads(json.dumps(dataclasses.asdict(built.info)))
    assert (about["lengths"], about["options"]["lengths"]) == ({"4": 23}, [4])


@pytest.mark.parametrize(
    "change",
    [
        lambda table: operator.setitem(table, 3, 0),
        lambda table: operator.delitem(table, 3),
        lambda table: operator.ior(table, {3: 0}),
        lambda table: table.update({3: 0}),
        lambda table: table.setdefault(9, 0),
        lambda table: table.pop(3),
        lambda table: table.popitem(),
        lambda table: table.clear(),
    ],
)
def test_info_stays_frozen(small, change):
    info = pickle.loads(pickle.dumps(small.info()))
    for table in (info.lengths, info.options):
        with pytest.raises(TypeError, match="read-only"):
            change(table)
    assert info == small.info()


@pytest.mark.parametrize("four", [4, 4.0, np.int64(4), np.array([4]), {4}, range(4, 5)], ids=repr)
def test_one_length_in_any_form(small, four):
    assert json.dumps(small.stats(four)[0].to_json()) == json.dumps(small.stats()[1].to_json())
    assert small.hardest(four) == small.hardest()[1:]
    assert build_index(words=small, path="four.db", lengths=four).info.lengths == {4: 23}


@pytest.mark.parametrize("columns", [2, [2], "2"], ids=repr)
def test_a_column_number_in_any_form(columns):
    build_index(write("list.csv", "chat,cat\nchien,dog\n"), columns=columns)
    assert Index().find("???") == ("cat", "dog")


def test_a_seed_from_numpy(small):
    made = small.puzzles(seed=np.int64(1))
    assert json.dumps(made.to_json()) == json.dumps(small.puzzles(seed=1).to_json())
    assert small.longest("cat", "cog", seed=np.int64(1)).steps == 4


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda index: index.stats("34"), "length must be a whole number, not '34'"),
        (lambda index: index.hardest([3.5]), "whole number, not 3.5"),
        (lambda index: index.stats(float("nan")), "whole number, not nan"),
        (lambda index: build_index("list-0.txt", lengths="4"), "whole number"),
        (lambda index: index.puzzles("3"), "number of puzzles must be a whole number"),
        (lambda index: index.puzzles(length="4"), "length must be a whole number"),
        (lambda index: index.puzzles(steps="46"), "fewest, most"),
        (lambda index: index.puzzles(steps=(4, 5, 6)), "fewest, most"),
        (lambda index: index.puzzles(steps=(4, None)), "whole number, not None"),
        (lambda index: index.puzzles(steps=range(4, 4)), "within 2-1000"),
        (lambda index: index.puzzles(steps=range(10**30)), "within 2-1000"),
        (lambda index: index.puzzles(first_day="2027-01-01"), "must be a datetime.date"),
        (lambda index: index.puzzles(seconds="2"), "time limit must be a number"),
        (lambda index: index.longest("cat", "dog", seconds=None), "time limit must be a number"),
        (lambda index: index.solve("cat", None), "must be a string, not None"),
        (lambda index: list(index.solve_many([("cat", 1.5)])), "must be a string, not 1.5"),
        (lambda index: index.hint("cat", "dog", used=[3]), "must be a string"),
        (lambda index: index.check(["cat", b"cot"]), "must be a string"),
        (lambda index: index.find(None), "must be a string"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_argument_of_the_wrong_kind_is_named(small, ask, cause):
    with pytest.raises(QueryError, match=cause):
        ask(small)
