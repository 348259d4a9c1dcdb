"""How the library talks to people: callbacks, and the phrases its messages share."""

from collections.abc import Callable, Sequence

Note = Callable[[str], None]
"""Told one sentence about something that was assumed or skipped."""

Progress = Callable[[str, float | None], None]
"""Told what is going on, and the share of the work that is done if that is known."""


def ignore(*_: object) -> None:
    """The callback for callers who do not want to be told."""


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if _is_harmless(c) else ascii(c)[1:-1] for c in text)


def json_text(value: object) -> str:
    """JSON with letters as they are, and everything that ``printable`` spells out escaped."""
    import json

    text = json.dumps(value, ensure_ascii=False, check_circular=False)
    if text.isprintable():
        return text
    return "".join(c if _is_harmless(c) else json.dumps(c)[1:-1] for c in text).replace(
        "\x7f", "\\u007f"
    )


def _is_harmless(character: str) -> bool:
    return character.isprintable() or character in "\u200c\u200d"  # joiners are part of spelling


def quoted(text: str, most: int = 70) -> str:
    """A user's text as it appears in a message."""
    return f'"{printable(text if len(text) <= most else text[:most] + "...")}"'


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """``1 step``, ``2,000 steps``."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """``a, b and c``."""
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def reason(error: OSError) -> str:
    """The system's words for a failure, without its number or path."""
    text = error.strerror or str(error)
    return printable(text[:1].lower() + text[1:])
