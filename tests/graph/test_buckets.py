"""Finding buckets in bulk."""

import numpy as np

from ladderdb.graph import buckets


def test_colliding_hashes_link_nothing(monkeypatch):
    monkeypatch.setattr(buckets, "_scrambled", lambda numbers: np.zeros(len(numbers), np.uint64))
    shorter, longer = (
        buckets.letter_grid(w, len(w[0]), {}) for w in (["ab", "cd"], ["abb", "bab", "cxy"])
    )
    assert np.array(buckets.find_additions(shorter, longer)).tolist() == [[0, 0], [0, 1]]
    assert np.array(buckets.find_anagrams(longer)).tolist() == [[0, 1], [0, 0]]
