"""What is shown of a guessed encoding."""

from support import write

from ladderdb.inputs.source import Source, sample_words


def test_each_accented_letter_is_shown_once():
    text = "bébé\ncafé,12\nété\nm¨re\nplain\npčre\nčč\n"
    assert sample_words(text) == ["bébé", "m¨re", "pčre"]


def test_a_script_of_thousands_of_letters_is_cut_short():
    assert len(sample_words("\n".join(map(chr, range(0x4E00, 0x5000))))) == 40


def test_a_list_is_judged_as_prose():
    words = "torchées ravilisse arts désemprisonnassions charlatan désinvesties scabieuses"
    for parting in " \n\r":
        assert (
            Source(write("in", words.replace(" ", parting), "cp1252")).text().split()
            == words.split()
        )
