"""The levels, tiers and audiences that a build gives its words."""

from support import SMALL, write

import ladderdb
from ladderdb import Index, build_index


def test_builtin_grades_for_a_list_of_ones_own(make_index):
    index = make_index(SMALL + " qqqq snot arse", everyday="builtin", block="builtin")
    everyday, standard, every = (
        set(index.find("????", words=w)) for w in ("everyday", "standard", "all")
    )
    assert every - standard == {"arse"}
    assert {"qqqq", "snot", "wold"} <= standard - everyday
    assert index.find("w???")[-1] == "wold"
    assert [source.role for source in index.info().sources] == ["words", "everyday", "block"]


def test_the_builtin_words_take_options_too(tmp_path):
    (tmp_path / "block").write_text("cord\n")
    build_index(lengths=[4], block="block")
    with Index.open() as index:
        assert "cord" not in index.solve("cold", "warm").ladder
        assert index.info().options["lengths"] == [4]
        assert "arse" not in index.find("a???")


def test_the_builtin_words_can_be_added_to(builtin):
    mine = write("mine", "colz\nfoud\ncold\narse\n")
    ladderdb.build_index(["builtin", mine], lengths=4, everyday=["builtin", write("also", "wold")])
    with ladderdb.Index() as index:
        for words, new in (
            ("standard", {"colz", "foud"}),
            ("everyday", {"wold"}),
            ("all", {"colz"}),
        ):
            had = set(builtin.find("????", words=words))
            assert set(index.find("????", words=words)) == had | new


def test_the_builtin_familiarity_for_a_list_of_ones_own(make_index):
    index = make_index(SMALL, everyday="builtin", block="cord")
    assert index.find("co??", words="familiar") == index.find("co??", words="children") == ("cold",)
