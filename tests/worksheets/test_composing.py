"""What a spelling sheet promises, on weekly lists for ages 6 to 11."""

import re
from itertools import combinations

import pytest

from ladderdb.words import clues, families, meanings, regional
from ladderdb.words.clues import clue_of_form
from ladderdb.words.families import are_kin
from ladderdb.worksheets.keeping import is_a_whole_part, kept_part

WEEKS = """the said they was house school friend push pull full come some
    badge edge bridge dodge fudge age huge change charge village
    knock know knee gnat gnaw write written wrote wrong wrap
    colour centre neighbour favourite February believe breath build busy early
    invention injection action hesitation completion expression discussion confession permission
    vicious precious conscious delicious malicious suspicious ambitious cautious infectious
    accommodate ancient apparent awkward bargain bruise category cemetery committee competition
    rain train day play stay mail paint today away wait fruit
    color center neighbor because people Wednesday Mrs where through thought
    unhappy unable disagree dislike rewrite return preview misplace impossible incorrect
    nature picture future capture measure treasure pleasure adventure natural furniture
    hopping hoped running carried happiest cries babies copied nicer shiny"""


@pytest.fixture(scope="module")
def sheets(builtin):
    weeks = enumerate(WEEKS.splitlines())
    return [builtin.worksheet(spelling=week.split(), seed=seed) for seed, week in weeks]


def week_of(sheet):
    return {word.lower() for word in sheet.spelling}


def rungs_of(sheet):
    return {word for puzzle in sheet.puzzles for word in puzzle.ladder[1:-1]}


def brought_in(sheet):
    return {word for puzzle in sheet.puzzles for word in puzzle.ladder} - week_of(sheet)


def test_pupils_write_four_words_in_five_and_practise_the_rest(sheets):
    written = sum(len(week_of(sheet) & rungs_of(sheet)) for sheet in sheets)
    assert written >= 0.8 * len(WEEKS.split())
    for sheet in sheets:
        assert {word.lower() for word in sheet.practice} == week_of(sheet) - rungs_of(sheet)
        assert all(all(puzzle.clues) for puzzle in sheet.puzzles)


def test_the_other_words_suit_children_in_any_country(builtin, sheets):
    for word in set().union(*map(brought_in, sheets)):
        assert builtin.find(word, words="children"), word
        assert families.suits_a_class(word), word
        assert not regional.only_in(word), word


@pytest.mark.parametrize("word", ["colour", "color", "centre", "neighbour", "favourite"])
def test_the_other_spelling_is_not_brought_in_even_from_all(builtin, word, cases):
    for seed in range(cases(4)):
        sheet = builtin.worksheet(spelling=[word], words="all", seed=seed)
        assert list(filter(regional.only_in, brought_in(sheet))) == []


def test_no_row_gives_away_another(sheets):
    for sheet in sheets:
        ladders = [puzzle.ladder for puzzle in sheet.puzzles]
        pairs = [pair for ladder in ladders for pair in combinations(ladder, 2)]
        assert [pair for pair in pairs if are_kin(*pair, english=True)] == []
        printed = {word for ladder in ladders for word in (ladder[0], ladder[-1])}
        assert printed.isdisjoint(week_of(sheet) & rungs_of(sheet))


def test_forms_of_one_word_are_kin():
    kin = [
        "fruit fruity",
        "fruits fruity",
        "ran run",
        "happy happiness",
        "able unable",
        "mice mouse",
    ]
    others = ["night light", "station nation", "rain train", "badge bridge"]
    found = [pair for pair in kin + others if are_kin(*pair.split(), english=True)]
    assert found == kin


@pytest.mark.parametrize(
    ("step", "kept", "is_whole"),
    [
        ("question station", ("last", 4, "tion"), True),
        ("through throat", ("first", 4, "thro"), False),
        ("knock knot", ("first", 3, "kno"), True),
        ("hoped jumped", ("last", 3, "ped"), False),
    ],
)
def test_the_part_that_a_step_keeps(step, kept, is_whole):
    found = kept_part(*step.split())
    assert (found, is_a_whole_part(found, step.split())) == (kept, is_whole)


def test_two_letters_are_too_few_to_keep():
    assert kept_part("knee", "knot") is None


def test_a_list_that_fits_no_ladder_still_gives_a_sheet(builtin):
    sheet = builtin.worksheet(spelling=["rhythm", "they're"], seed=1)
    assert (sheet.puzzles, sheet.practice) == ((), ("rhythm", "they're"))
    assert "<b>rhythm</b></td><td><span></span>" in sheet.to_html()
    assert '"they\'re" in a ladder, as a rung has only letters' in sheet.shortfall
    assert "Answers" not in sheet.to_html()


def clues_on(sheet):
    return {w: c for p in sheet.puzzles for w, c in zip(p.ladder[1:-1], p.clues, strict=True)}


def test_no_clue_has_a_tag_and_no_inflection_comes_without_a_clue(builtin, sheets):
    week = ["nibbled", "turtles", "putting", "bench", "peace", "grey", "marching"]
    more = [builtin.worksheet(spelling=week, seed=seed, words="familiar") for seed in range(3)]
    for sheet in sheets + more:
        assert [clue for clue in clues_on(sheet).values() if clue and clue.endswith(")")] == []
        inflections = filter(meanings.inflections, brought_in(sheet))
        assert [word for word in inflections if word not in clues.written()] == []
    assert clues_on(more[0])["turtles"].startswith("The plural of a word that means “a sea animal")


@pytest.mark.parametrize(
    ("week", "word", "sense"),
    [
        ("core crust magma lava crater ash", "core", "Earth"),
        ("cell bulb wire switch circuit", "cell", "(?i)batter|electric|circuit|power"),
        ("core more shore store before", "core", "apple"),
        ("roundhouse night", "roundhouse", "(?i)Iron Age|Celt|thatch|home|hut"),
    ],
)
def test_a_clue_is_in_the_sense_of_the_list(builtin, week, word, sense):
    assert re.search(sense, clues_on(builtin.worksheet(spelling=week.split(), seed=1))[word])


def test_a_word_with_no_written_clue_has_none_and_is_in_the_bank(builtin):
    sheet = builtin.worksheet(spelling=["flotation", "night"], seed=1)
    assert (clues_on(sheet)["flotation"], sheet.bank) == (None, ("flotation", "night"))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("allow", [None, "none"])
def test_a_word_with_a_neighbour_on_the_list_is_placed(builtin, allow, seed):
    week = "join coin soil boil oil joint point night light might fight tight sight right eight"
    sheet = builtin.worksheet(spelling=week.split(), allow=allow, seed=seed)
    assert set(sheet.unplaced) <= ({"oil"} if allow else set())


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"spelling": ["rhythm"]}, "too few suitable words"),
        ({"spelling": ["night"], "avoid": "night"}, "--avoid keeps it out"),
        ({"spelling": ["night"], "ladders": ["cat cot dot"]}, "that goes with the others"),
    ],
)
def test_the_reason_for_no_place_is_true(builtin, options, reason):
    assert reason in builtin.worksheet(seed=1, **options).shortfall


def test_a_name_and_a_word_that_are_spelt_alike_have_their_own_clues(builtin):
    names = clues_on(builtin.worksheet(spelling=["March", "May", "June"], seed=1))
    words = clues_on(builtin.worksheet(spelling=["march", "may", "day"], seed=1))
    assert ["month" in found[word] for found in (names, words) for word in ("march", "may")] == [
        *[True] * 2,
        *[False] * 2,
    ]


def test_nothing_grim_is_brought_in(builtin):
    for seed in range(8):
        sheet = builtin.worksheet(spelling=["head", "bang", "bread", "sang"], seed=seed)
        assert brought_in(sheet).isdisjoint({"hang", "hung", "dead"})


def test_a_dictionary_meaning_or_another_words_gap_is_no_clue(builtin):
    sheet = builtin.worksheet(ladders=[["public", "puberty", "party"]], spelling=["puberty"])
    assert clues_on(sheet)["puberty"] is None
    assert clue_of_form("ing", "Hide and ___") is None
