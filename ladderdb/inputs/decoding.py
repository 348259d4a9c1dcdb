"""Choose the encoding of a file that has not named one, and show what that makes of it."""

import re

_LINE_ENDS_TO_SPACES = bytes.maketrans(b"\r\n", b"  ")
_MOST_SAMPLE_WORDS = 40  # enough for any alphabet, and a stop for Chinese
_REACH = 20  # how much of a word is shown on either side of its letter


def guess_encoding(head: bytes, expected: str | None = None) -> str | None:
    """What chardet makes of some bytes. If one is ``expected``, they are in that or in Unicode."""
    from chardet import EncodingEra, detect

    # Its models are of prose, in which a space comes between words and a line end does not.
    return detect(
        head.translate(_LINE_ENDS_TO_SPACES),
        max_bytes=len(head) or 1,
        encoding_era=EncodingEra.ALL if expected else EncodingEra.MODERN_WEB,
        include_encodings=[expected, "ascii", "utf-8", "utf-8-sig", "utf-16"] if expected else None,
    )["encoding"]


def sample_words(text: str) -> list[str]:
    """Words that between them have every letter beyond ASCII, so that a misread one is seen."""
    words: list[str] = []
    position = 0
    while len(words) < _MOST_SAMPLE_WORDS:
        shown = re.escape("".join(words))
        letter = re.compile(rf"[^\0-\x7f{shown}]").search(text, position)
        if not letter:
            break
        position = letter.end()
        before = text[max(letter.start() - _REACH, 0) : letter.start()]
        after = text[position : position + _REACH]
        parting = r"[\s!-@]"  # a misread letter may be any sign beyond ASCII
        words.append(re.split(parting, before)[-1] + letter[0] + re.split(parting, after)[0])
    return words
