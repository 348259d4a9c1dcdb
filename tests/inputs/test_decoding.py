"""What is shown of a guessed encoding."""

from ladderdb.inputs.decoding import guess_encoding, sample_words


def test_each_accented_letter_is_shown_once():
    text = "bébé\ncafé,12\nété\nm¨re\nplain\npčre\nčč\n"
    assert sample_words(text) == ["bébé", "m¨re", "pčre"]


def test_a_script_of_thousands_of_letters_is_cut_short():
    assert len(sample_words("\n".join(map(chr, range(0x4E00, 0x5000))))) == 40


def test_a_list_is_judged_as_prose():
    words = "torchées ravilisse arts désemprisonnassions charlatan désinvesties scabieuses"
    guesses = {guess_encoding(words.replace(" ", parting).encode("cp1252")) for parting in " \n\r"}
    assert guesses == {"Windows-1252"}
