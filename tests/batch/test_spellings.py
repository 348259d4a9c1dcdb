"""Words to numbers and back, in bulk."""

from random import Random

import numpy as np
import pytest

from ladderdb.batch.spellings import Spellings


@pytest.mark.parametrize("seed", range(20))
def test_spellings_match_a_dictionary(monkeypatch, seed):
    monkeypatch.setattr("ladderdb.batch.spellings._AT_ONCE", 20)
    random = Random(seed)
    letters, longest = random.choice(["ab", "aé漢𐐨"]), random.choice([1, 7, 8, 9, 30])

    def some(count, most):
        return ["".join(random.choices(letters, k=random.randint(1, most))) for _ in range(count)]

    words = sorted(set(some(200, longest)))
    asked = [*words, *some(200, longest + 9), *(word + "a" for word in words), "", ""]
    spellings, numbers = Spellings(words), {word: at for at, word in enumerate(words)}
    found = spellings.numbers("".join(word + random.choice(",\n") for word in asked)[:-1] + "\n")
    assert found.tolist() == [numbers.get(word, -1) for word in asked]
    lines = spellings.lines(found[: len(words)], np.array([1, len(words)]))
    assert lines == f"{words[0]}\n{','.join(words[1:])}\n"
