"""The vocabularies of the built-in dictionary."""

from ladderdb.words import builtin as data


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
