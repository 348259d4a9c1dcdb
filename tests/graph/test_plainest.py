"""Familiar words, the plainest ladder, and the words of a frequency list."""

import json
from random import Random

import naive
import pytest
from naive import ALLOWS, Dictionary
from support import SMALL, on_a_terminal, write

from ladderdb import Index, InputFileError, QueryError, build_index, create_app
from ladderdb.batch import ways
from ladderdb.words import builtin as data


@pytest.mark.parametrize("seed", range(40))
def test_the_plainest_ladders_match_brute_force(make_index, either_way, monkeypatch, seed):
    random = Random(seed)
    dictionary, allow = Dictionary.mixed(random, 13), random.choice(ALLOWS[1::2])
    index, adjacent = dictionary.build(make_index), naive.step_test(allow)
    for words in random.sample(dictionary.vocabularies, 2):
        options = {"words": words, "allow": allow, "plainest": True}
        pairs, bests = [], []
        for _ in range(6):
            start, end, avoided, via = random.sample(dictionary.words, 4)
            every = list(naive.every_ladder(start, end, dictionary.rungs(words), adjacent))
            pairs.append((start, end))
            bests.append(next(iter(dictionary.plainest(every)), None))
            expected = dictionary.plainest(ladder for ladder in every if avoided not in ladder)
            assert list(index.ladders(start, end, avoid=avoided, **options)) == expected
            found = index.solve(start, end, avoid=avoided, **options)
            assert (found.ladder, found.count) == (next(iter(expected), None), len(expected))
            if via in dictionary.rungs(words):
                routed = dictionary.plainest(ladder for ladder in every if via in ladder)
                assert list(index.ladders(start, end, via=via, **options)) == routed
        for way in ("sql", "memory", "table"):
            monkeypatch.setattr(ways, "choose_way", lambda *_, way=way: way)
            assert [solution.ladder for solution in index.solve_many(pairs, **options)] == bests


def test_real_plainest_ladders_cost_no_more_than_a_plain_search_finds(builtin):
    words, familiar = (set(builtin.find("?????", words=w)) for w in ("standard", "familiar"))
    crude = {word for word, code in data.familiarity().items() if code % 4 == 3}
    near = {word: [] for word in words}
    for at in range(5):
        buckets = {}
        for word in words:
            buckets.setdefault(word[:at] + word[at + 1 :], []).append(word)
        for word in words:
            near[word] += buckets[word[:at] + word[at + 1 :]]

    def toll(word):
        return 1 + 1000 * (word not in familiar) + 10**6 * (word in crude)

    random = Random(1)
    for start in ("river", "tunes", "ocean"):
        totals, waiting = {start: 0}, [start]
        for word in waiting:
            for other in near[word]:
                if totals[word] + toll(other) < totals.get(other, 10**12):
                    totals[other] = totals[word] + toll(other)
                    waiting.append(other)
        for end in random.sample(sorted(words - {start}), 25):
            ladder = builtin.solve(start, end, plainest=True).ladder
            assert (ladder and sum(map(toll, ladder[1:]))) == totals.get(end)


def test_the_vocabularies_nest_and_are_clean(builtin):
    children, familiar, standard = (
        {word for length in range(2, 9) for word in builtin.find("?" * length, words=words)}
        for words in ("children", "familiar", "standard")
    )
    assert children < familiar < standard
    assert {"oar", "cub", "oat", "scones"} <= familiar
    assert not familiar & {"wive", "wont", "fores", "muter", "mas", "bong", *data.offensive("mild")}
    bases = [
        w
        for w in children
        if 3 <= len(w) <= 5 and " of " not in "".join(builtin.define(w).definitions[:1])[:20]
    ]
    assert len(bases) >= 1200
    assert {"cat", "cats", "jump", "jumped", "mice"} <= children


def test_solve_marks_the_unfamiliar_and_shows_a_plainer_ladder(builtin, run):
    found = json.loads(run("solve", "tunes", "table", "--json").stdout)
    plainest = builtin.solve("tunes", "table", plainest=True)
    assert {"bonks", "boobs"} <= set(found["unfamiliar"]) < set(found["ladder"])
    assert (found["plainer"], plainest.plainer) == (list(plainest.ladder), None)
    assert not set(plainest.ladder) & data.offensive("mild")
    assert run("solve", "tunes", "table").stdout.split() == found["ladder"]
    screen = on_a_terminal("solve", "tunes", "table", env={"NO_COLOR": "1"})
    assert f"Plainer, {plainest.steps} steps" in screen.splitlines()[0]
    assert screen.count(" *") == len(found["unfamiliar"]) + len(plainest.unfamiliar)
    assert builtin.solve("cold", "warm", explain=True).plainer is None
    assert (
        run("batch", "-", "-", "--plainest", stdin="tunes,table").stdout.strip().split(",")
        == found["plainer"]
    )
    answer = (
        create_app(builtin.path).test_client().get("/api/solve?start=tunes&end=table&plainest=1")
    )
    assert answer.json["ladder"] == found["plainer"]


def test_an_index_that_does_not_know_says_so(small):
    assert small.solve("cold", "warm", explain=True).unfamiliar == ()
    for options in ({"plainest": True}, {"words": "familiar"}, {"words": "children"}):
        with pytest.raises(QueryError, match="--everyday builtin"):
            small.solve("cold", "warm", **options)


def test_the_builtin_familiarity_for_a_list_of_ones_own(make_index):
    index = make_index(SMALL, everyday="builtin", block="cord")
    assert index.find("co??", words="familiar") == index.find("co??", words="children") == ("cold",)


COUNTS = {"cat": 1200, "cot": 950, "cog": 5, "dot": 30_000, "dog": 4000, "cut": 2}
RANKED = sorted(COUNTS, key=COUNTS.get, reverse=True)


def each(template):
    return "".join(
        template.format(w, COUNTS[w], n, w.upper()) + "\n" for n, w in enumerate(RANKED, 1)
    )


@pytest.mark.parametrize(
    "content",
    [
        each("{0} {1}"),
        each("{3};{1}"),
        each("{1}\t{0}"),
        each("{0} {1:,}"),
        each("{0};{1:,}").replace(",", "."),
        each("{0};{1},5"),
        each("{0} -{2}.5"),
        each("{2} {0} {1}"),
        "rank,word\n" + each("{2},{0}"),
        "id,word,length,count\n" + each("{2},{0},3,{1}"),
        json.dumps(COUNTS),
        json.dumps([{"word": word, "frequency": count} for word, count in COUNTS.items()]),
    ],
)
def test_frequencies_order_the_words(content):
    notes = []
    info = build_index(write("in", content), frequencies="in", note=notes.append).info
    assert (info.everyday_words, info.familiar_words, info.children_words) == (3, 3, None)
    assert not any("Ignored" in note for note in notes)
    with Index() as index:
        assert index.find("???") == tuple(RANKED)
        assert index.solve("cat", "dog").ladder == ("cat", "cot", "dot", "dog")
        assert index.solve("cat", "dog").unfamiliar == ("cot",)


def test_how_many_words_are_the_commonest():
    write("words", "cat cot cog dot dog cut cub"), write("in", each("{0} {1}") + "zebra 99999\n")
    assert build_index("words", frequencies="in").info.everyday_words == 4
    assert build_index("words", frequencies="in", commonest=2).info.everyday_words == 2
    ties = write("ties", "cat;50\ncot;50\ncog;5\ndot;50\ndog;50\n")
    assert build_index(ties, frequencies=ties).info.everyday_words == 4
    few = write("few", "cat;50\ncot;5\ncog;5\ndot;5\n")
    assert build_index(few, frequencies=few).info.everyday_words == 1


def test_numbers_are_used_or_mentioned():
    notes = []
    build_index(write("in", each("{0} {1}")), note=notes.append)
    assert notes == ["Ignored the numbers in in. If they are counts, give it to --frequencies too."]
    for content in ("cat\ncot\n", "zebra 12\n"):
        with pytest.raises(InputFileError, match="--frequencies"):
            build_index("in", frequencies=write("other", content))
    with pytest.raises(QueryError, match="needs --frequencies"):
        build_index("in", commonest=3)


@pytest.mark.parametrize(
    ("word", "beginning"),
    [
        ("geese", "plural of goose, web-footed"),
        ("RAN", "past form of run, to move fast"),
        ("colder", "comparative of cold, having a low"),
        ("dog", "a member of the genus Canis"),
        ("the", "used before"),
    ],
)
def test_definitions(small, word, beginning):
    assert small.define(word).definitions[0].startswith(beginning)


def test_meanings_are_shown_and_loaded_only_when_asked_for(small, run):
    assert not any("unattractive" in meaning for meaning in small.define("dog").definitions)
    done = run("define", "zzzz")
    assert (done.returncode, done.stdout) == (3, 'There is no definition of "zzzz".\n')
    assert json.loads(run("define", "zzzz", "--json").stdout) == {
        "word": "zzzz",
        "definitions": [],
        "clue": None,
    }
    lines = run("solve", "cat", "cog", "--define").stdout.splitlines()
    assert (lines[0][:10], len(lines)) == ("cat: felin", 3)
    assert "meanings" not in run("solve", "cat", "cog", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
