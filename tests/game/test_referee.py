"""The game's referee, in JavaScript, against the library."""

from datetime import UTC, date, datetime, timedelta
from itertools import product
from random import Random

import pytest
from support import serving

from ladderdb.words.alphabet import Alphabet, letters
from ladderdb.words.vocabulary import RUDE

MOVES = [[], ["add-remove"], ["anagram"], ["add-remove", "anagram"]]
JUDGE = """async ([file, cases]) => {
  const { Referee, Words } = await import("./static/referee.js");
  const words = new Words(await (await fetch(`game/${file}.json`)).json());
  return cases.map(({ ladder, next, ...rules }) => {
    const referee = new Referee(words, { ...rules, aim: rules.accept });
    const par = referee.distance(ladder, rules.accept);
    return [par, !referee.fault(ladder, next), referee.bestWay(ladder)];
  });
}"""


# From the start, and from the end of each random walk, obey every hint.
OBEY_HINTS = """async ([links, draws]) => {
  const { puzzleAt } = await import("./static/puzzles.js");
  const games = [];
  for (const link of links) {
    const { start, end, par, referee } = await puzzleAt(link);
    const positions = [[start]];
    for (let turn = 0; turn < 4; turn++) {
      const walk = positions.at(-1);
      const near = referee.words.near(walk.at(-1), []);
      const next = near.filter((word) => word !== end && !referee.fault(walk, word));
      if (next.length) positions.push([...walk, next[draws.pop() % next.length]]);
    }
    const plays = positions.map((position) => {
      const [ladder, counts] = [[...position], []];
      for (let way = referee.wayOn(ladder); way?.length; way = referee.wayOn(ladder)) {
        counts.push(way.length);
        ladder.push(way[0]);
      }
      const isRude = referee.needsRudeWord(position);
      return { position, ladder, counts, isRude, back: referee.wayBack(position) };
    });
    games.push({ end, par, plays });
  }
  return games;
}"""


def crude_words(index):
    lexicons = map(index._reader.lexicon, index._reader.lengths)
    rows = (row for lexicon in lexicons for row in zip(*lexicon.graded, strict=True))
    return {word for word, *_, audience in rows if audience == RUDE}


def agree(page, index, file, words, vocabularies, moves, rounds):
    random, cases, expected = Random(1), [], []
    crude = crude_words(index)
    for vocabulary, allow in list(product(vocabularies, moves)) * rounds:
        start, end = random.sample(words, 2)
        while len(letters(start)) != len(letters(end)) and "add-remove" not in allow:
            start, end = random.sample(words, 2)
        rules = {"words": vocabulary, "allow": allow}
        near = index.neighbours(start, words="all", allow=MOVES[-1])
        near = [word for word in near if file == "words-all" or len(word) == len(start)]
        avoid = [word for word in near if word != end and random.random() < 0.2]
        word = random.choice([*near, *near, start, start[:-1] + "q", random.choice(words)])
        # Only a rung must be in the vocabulary, so the word is checked on the way to another.
        valid = index.check([start, word], **rules).valid and word not in avoid
        valid &= word == end or word in index.neighbours(start, **rules)
        par = index.solve(start, end, avoid=avoid, **rules).steps
        clean = {**rules, "words": vocabulary.replace("all", "unblocked")}
        barred = crude.union(avoid) - {start, end}
        expected.append([par, valid, index.solve(start, end, avoid=barred, **clean).steps])
        given = {"accept": vocabulary, "allow": allow, "avoid": avoid}
        cases.append({"ladder": [start], "next": word, "end": end, **given})
    found = page.evaluate(JUDGE, [file, cases])
    assert [[par, valid, way and len(way)] for par, valid, way in found] == expected
    for case, (*_, way) in zip(cases, found, strict=True):
        rules = {"words": case["accept"], "allow": case["allow"]}
        assert not way or index.check(case["ladder"] + way, **rules).valid
    assert len({valid for _, valid, _ in expected}) == 2


@pytest.mark.parametrize(
    ("file", "moves", "rounds"), [("words-4", MOVES[::2], 25), ("words-all", MOVES, 3)]
)
def test_on_the_built_in_words(page, site, builtin, file, moves, rounds, cases):
    page.goto(site)
    words = builtin.find("????", words="all") if rounds > 3 else builtin.find("????")[:900]
    words += builtin.find("???", words="familiar") if file == "words-all" else ()
    vocabularies = ["children", "familiar", "everyday", "standard", "unblocked", "all"]
    agree(page, builtin, file, words, vocabularies, moves, cases(rounds))


@pytest.mark.parametrize(
    "words", ["daily", "children", "familiar", "everyday", "standard", "unblocked", "all"]
)
def test_each_hint_is_a_step_nearer_and_hints_alone_make_par(page, site, builtin, words, cases):
    random = Random(2)
    spread_over_a_year = range(0, 365, 365 // cases(30))
    links = [{"day": str(date(2027, 1, 1) + timedelta(days))} for days in spread_over_a_year]
    if words != "daily":
        pairs = [random.sample(builtin.find("????", words="familiar"), 2) for _ in range(cases(30))]
        pairs += [("price", "noise"), ("winter", "summer"), ("head", "tail"), ("heal", "hill")]
        solved = builtin.solve_many(pairs, words=words)
        links = [{"start": s.start, "end": s.end, "words": words} for s in solved if s.steps]
    page.clock.set_fixed_time(datetime(2028, 1, 1, tzinfo=UTC))
    page.goto(site)
    crude, sent_back = crude_words(builtin), 0
    rules = {"words": words.replace("daily", "familiar")}

    def fewest(ladder, end, barred):
        return builtin.solve(
            ladder[-1], end, avoid=barred.union(ladder) - {ladder[-1], end}, **rules
        ).steps

    for game in page.evaluate(OBEY_HINTS, [links, random.choices(range(999), k=999)]):
        end, near = game["end"], {word for word in crude if len(word) == len(game["end"])}
        for played in game["plays"]:
            position, counts = played["position"], played["counts"]
            steps = fewest(position, end, near)
            assert counts == list(range(steps or 0, 0, -1))
            assert played["isRude"] == (steps != fewest(position, end, set()))
            assert crude.isdisjoint(played["ladder"][len(position) : -1])
            assert not steps or builtin.check(played["ladder"]).valid
            earlier = [fewest(position[:n], end, near) or 99 for n in range(1, len(position))]
            nearest = min(earlier, default=99)
            assert (played["back"] or {}).get("steps") == (
                nearest if nearest < (steps or 99) else None
            )
            sent_back += bool(played["back"])
        first = game["plays"][0]
        assert first["isRude"] or first["counts"][0] == game["par"]
    assert sent_back > cases(5)


@pytest.mark.parametrize("alphabet", [["a", "é", "q̈", "ß", "𐐨"], ["क", "कि", "क्ष", "ष", "ه\u200c"]])
def test_on_letters_of_several_code_points(page, make_index, alphabet):
    random = Random(0)
    words = sorted({"".join(random.choices(alphabet, k=random.randint(1, 4))) for _ in range(150)})
    words = [word for word in words if not word.endswith("\u200c")]
    index = make_index(words)
    with serving("--db", index.path) as address:
        page.goto(address)
        agree(page, index, "words-all", words, ["standard"], MOVES, 40)


@pytest.mark.parametrize(
    ("language", "fold"), [*product([None, "tr"], [False, True]), ("es", True)]
)
def test_typing_is_spelt_as_the_index_spells_it(page, site, language, fold):
    typed = [
        " CAFÉ ",
        "cafe\u0301",
        "IRMAK",
        "İyi",
        "Straße",
        "ΟΔΟΣ",
        "Йод",
        "Ёж",
        "Їжак",
        "\u200bcat",
    ]
    typed += ["क्षमा", "น้ำ", "AÑO", "ﬁn", "한국"]
    page.goto(site)
    spell = """async ([typed, rules]) => {
      const { letters, normalise } = await import("./static/spelling.js");
      return typed.map((word) => letters(normalise(word, rules)));
    }"""
    alphabet = Alphabet(language, fold, keeps_enye=language == "es")
    found = page.evaluate(spell, [typed, vars(alphabet)])
    assert found == [list(letters(alphabet.word(word))) for word in typed]
