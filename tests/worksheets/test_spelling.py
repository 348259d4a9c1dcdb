"""Reading a week's words."""

import pytest
from support import write

from ladderdb import InputFileError


def test_each_word_counts_once_and_none_is_lost(small):
    sheet = small.worksheet(spelling=write("week", "cold\nCOLD\ncan't\nx-ray\ncat\n"))
    assert (sheet.spelling, sheet.unplaced) == (
        ("cold", "can't", "x-ray", "cat"),
        ("can't", "x-ray"),
    )
    assert small.worksheet(spelling=["cold", "COLD"]).spelling == ("cold",)


def test_a_name_gets_no_advice_on_skipping_it_but_other_notes_are_passed_on(small):
    notes = []
    week = write("my--skipping-list", "Spelling list\ncold\nFebruary\ncat\ncot\n")
    assert "february" in small.worksheet(spelling=week, note=notes.append).spelling
    assert notes == ['Took "Spelling list" for the title or header of my--skipping-list.']


def test_a_file_with_no_words(small):
    with pytest.raises(InputFileError, match=r"no usable words in week \(--spelling\)"):
        small.worksheet(spelling=write("week", "1\n2\n"))
