"""The vocabularies of the built-in dictionary."""

from support import write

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


def test_unblocked_goes_by_its_own_name(make_index):
    index = make_index("cat cot cog dog bat zap zip", block="bat zip")
    assert index.puzzles(length=3, steps=3, words="unblocked").to_json()["words"] == "unblocked"
    assert index.puzzles(length=3, steps=3, words="all").words == "all"
    assert index.worksheet(words="unblocked").words == "unblocked"
    (verdict,) = index.check_file(write("in", "cat,dog\n"), words="unblocked")
    assert "with --words unblocked there is" in verdict.problem.message
    why = index.solve("zap", "cat", words="unblocked", explain=True).explanation
    assert (why.reasons[0], why.bridge) == ("zap has no neighbours among unblocked words.", None)


def test_unblocked_has_the_further_moves(make_index):
    index = make_index("cat cast mast must bust", block="bust")
    assert index.solve("cat", "must", words="unblocked", allow="add-remove").steps == 3
