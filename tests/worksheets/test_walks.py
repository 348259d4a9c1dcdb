"""What makes one ladder better than another on a sheet."""

import pytest

from ladderdb.puzzles.orders import read_order
from ladderdb.words import families
from ladderdb.worksheets.walks import Neighbours, Walker

SEEDS = range(8)


def chosen(index, rivals, **options):
    """Which of two words the ladder for the spelling word takes, with each of several seeds."""
    sheets = [index.worksheet(seed=seed, steps=2, **options) for seed in SEEDS]
    return {word for sheet in sheets for word in sheet.puzzles[0].ladder if word in rivals.split()}


def graded(make_index, words, harder=""):
    known = dict.fromkeys(words.split(), (60, 0)) | dict.fromkeys(harder.split(), (60, 1))
    return make_index(list(known), everyday=dict.fromkeys(known, 10), known=known)


def test_the_seed_chooses_between_equals(make_index):
    index = graded(make_index, "cat cot dot hot")
    assert chosen(index, "dot hot", spelling=["cot"]) == {"dot", "hot"}


def test_an_easy_word_beats_a_harder_one(make_index):
    index = graded(make_index, "cat cot dot", harder="hot")
    assert chosen(index, "dot hot", spelling=["cot"]) == {"dot"}


def test_a_base_word_beats_an_inflection(make_index):
    index = graded(make_index, "cat cot dot got")
    assert chosen(index, "dot got", spelling=["cot"]) == {"dot"}


def test_a_word_of_every_country_beats_a_regional_one(make_index):
    index = graded(make_index, "bug mug mud mum")
    assert chosen(index, "mud mum", spelling=["bug", "mug"]) == {"mud"}


def test_changing_a_letter_beats_rearranging(make_index):
    index = graded(make_index, "hot pot pit top")
    assert chosen(index, "pit top", spelling=["pot"]) == {"pit"}


def test_a_rung_whose_clue_fits_another_word_is_avoided(make_index):
    index = graded(make_index, "cat cot dot hot cog")
    own = {"dot": "A thing", "hot": "A thing", "cog": "A wheel"}
    assert chosen(index, "dot hot cog", spelling=["cot"], clues=own) == {"cog"}


def test_a_spelling_word_is_a_rung_if_it_can_be(make_index):
    index = graded(make_index, "cat cot dot dog")
    for seed in SEEDS:
        assert index.worksheet(spelling=["cot"], steps=2, seed=seed).puzzles[0].ladder[1] == "cot"


def test_a_ladder_runs_from_its_shorter_end(make_index):
    index = graded(make_index, "cat coat coast")
    assert {index.worksheet(spelling=["coat"], seed=n).puzzles[0].start for n in SEEDS} == {"cat"}


@pytest.mark.parametrize("options", [{"spelling": ["amuse"]}, {"count": 40, "length": 5}])
def test_no_word_that_is_unfit_for_a_class_is_brought_in(make_index, options):
    index = graded(make_index, "abuse amuse amuso")
    assert not families.suits_a_class("abuse")
    assert index.worksheet(seed=1, steps=2, **options).puzzles == ()
    index = graded(make_index, "amuse abuse abase")
    assert index.worksheet(seed=1, spelling=["abuse"]).unplaced == ()


def test_a_commoner_word_is_taken_more_often(make_index):
    levels = {"cat": 10, "cot": 10, "dot": 10, "hot": 35}
    index = make_index(list(levels), everyday=levels, known=dict.fromkeys(levels, (60, 0)))
    sheets = [index.worksheet(spelling=["cot"], steps=2, seed=seed) for seed in range(60)]
    assert sum("dot" in sheet.puzzles[0].ladder for sheet in sheets) > 36


def test_a_spelling_word_with_no_clue_is_still_a_rung(make_index):
    index = graded(make_index, "cat cot zot dot")
    for seed in SEEDS:
        (puzzle,) = index.worksheet(spelling=["zot"], steps=2, seed=seed).puzzles
        assert (puzzle.ladder[1], puzzle.clues) == ("zot", (None,))


def test_a_word_with_the_teachers_own_clue_is_as_good_as_any(make_index):
    index = graded(make_index, "cat cot dot got")
    own = {"got": "Fetched"}
    assert chosen(index, "dot got", spelling=["cot"], clues=own) == {"dot", "got"}


def test_a_step_between_forms_of_one_word_is_avoided(make_index):
    index = graded(make_index, "bun run ran sun")
    assert chosen(index, "ran sun", spelling=["run"], clues={"ran": "Went fast"}) == {"sun"}


def test_spelling_words_outside_the_vocabulary_may_follow_one_another(make_index):
    sheet = make_index("cat cot").worksheet(spelling=["zab", "zib", "zob"], seed=1)
    assert (len(sheet.puzzles), sheet.unplaced) == (1, ())


@pytest.mark.parametrize("step", [("cot", "dot"), ("dot", "cot")])
def test_an_ambiguous_step_costs_whichever_way_round_it_is_taken(make_index, step):
    reader = graded(make_index, "cot dot cog")._reader

    def cost(clue_for_cog):
        order = read_order(reader, 1, {"clues": {"dot": "A thing", "cog": clue_for_cog}})
        return Walker(reader, order, Neighbours(reader, order, [], False))._step_cost(*step)

    assert cost("A thing") > cost("A wheel")
