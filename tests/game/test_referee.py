"""The game's referee, in JavaScript, against the library."""

from datetime import UTC, date, datetime, timedelta
from itertools import product
from random import Random

import pytest
from support import serving

from ladderdb.words.alphabet import Alphabet, letters
from ladderdb.words.vocabulary import CRUDE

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


OBEY_HINTS = """async (links) => {
  const { puzzleAt } = await import("./static/puzzles.js");
  const games = [];
  for (const link of links) {
    const { start, end, par, referee } = await puzzleAt(link);
    const ladder = [start];
    for (let way = referee.wayOn(ladder); way?.length; way = referee.wayOn(ladder)) {
      ladder.push(way[0]);
    }
    // From each wrong turn that is allowed, go back as far as is advised, and then on.
    const turns = referee.words.near(start, []).filter((word) => !referee.fault([start], word));
    const detours = turns.map((turn) => {
      const back = referee.stepsBack([start, turn]);
      const kept = [start, turn].slice(0, 2 - back);
      return back === null ? null : [turn, kept.concat(referee.wayOn(kept))];
    });
    games.push({ start, end, par, ladder, detours });
  }
  return games;
}"""


def crude_words(index):
    lexicons = map(index._reader.lexicon, index._reader.lengths)
    rows = (row for lexicon in lexicons for row in zip(*lexicon.graded, strict=True))
    return {word for word, *_, audience in rows if audience == CRUDE}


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
def test_on_the_built_in_words(page, site, builtin, file, moves, rounds):
    page.goto(site)
    words = builtin.find("????", words="all") if rounds > 3 else builtin.find("????")[:900]
    words += builtin.find("???", words="familiar") if file == "words-all" else ()
    vocabularies = ["children", "familiar", "everyday", "standard", "unblocked", "all"]
    agree(page, builtin, file, words, vocabularies, moves, rounds)


@pytest.mark.parametrize("kind", ["daily", "shared"])
def test_hints_take_the_fewest_steps_in_familiar_words_or_else_in_clean_ones(
    page, site, builtin, kind
):
    links = [{"day": str(date(2027, 1, 1) + timedelta(days))} for days in range(0, 365, 4)]
    if kind == "shared":
        random, links = Random(2), []
        for words in ["children", "familiar", "everyday", "standard", "all"] * 40:
            start, end = random.sample(builtin.find("????", words="familiar"), 2)
            avoid = (builtin.solve(start, end, words=words).ladder or ())[1:-1][:1]
            if builtin.solve(start, end, words=words, avoid=avoid).steps:
                links.append({"start": start, "end": end, "words": words, "avoid": ",".join(avoid)})
    page.clock.set_fixed_time(datetime(2028, 1, 1, tzinfo=UTC))
    page.goto(site)
    crude, sent_back = crude_words(builtin), 0
    for link, game in zip(links, page.evaluate(OBEY_HINTS, links), strict=True):
        start, end = game["start"], game["end"]
        words = link.get("words", "familiar").replace("all", "unblocked")
        barred = crude.union(link.get("avoid", "").split()) - {start, end}
        clean = builtin.solve(start, end, words=words, avoid=barred)
        easiest = "children" if words == "children" else "familiar"
        plain = builtin.solve(start, end, words=easiest, avoid=barred)
        if plain:
            assert len(game["ladder"]) - 1 == plain.steps
        else:  # they turn to familiar words as soon as those lead on, even by a longer way
            assert len(game["ladder"]) - 1 >= (clean.steps or 0)
        assert kind == "shared" or clean.steps == game["par"]
        for turn, ladder in [(None, game["ladder"]), *game["detours"]] if clean.ladder else ():
            hinted = set(ladder[1:-1]) - {turn}
            assert hinted.isdisjoint(barred)
            assert all(builtin.find(word, words=words) for word in hinted)
            assert builtin.check(ladder).valid
            assert ladder[-1] == end
            sent_back += turn is not None and ladder[1] != turn
    assert sent_back > 5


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
