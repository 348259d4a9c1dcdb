"""Read the stems of a Hunspell dictionary, by the rules in the affix file beside it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ladderdb.inputs.source import Source

_ENTRY = re.compile(r"(?m)^([^\s/](?:[^\t\n/\\]|\\.)*?)(?:/(\S*)|(?=\t| \w\w:|$))")


def is_hunspell(source: Source) -> bool:
    """It starts with a count, and its entries may end in ``/FLAGS``."""
    flagged = source.head.count("/") * 5 > source.head.count("\n")
    return (source.suffix == ".dic") + bool(re.match(r"\s*\d+\s", source.head)) + flagged > 1


def affix_file(source: Source) -> bytes:
    """The ``.aff`` file beside a ``.dic`` file, if there is one. It names the source's encoding."""
    data = b""
    for suffix in ("aff", "AFF") if source.suffix == ".dic" else ():
        with suppress(OSError), open(source.path.removesuffix(".gz")[:-3] + suffix, "rb") as file:
            data = file.read(2**26).removeprefix(b"\xef\xbb\xbf")
    if named := re.search(rb"(?mi)^SET[ \t]+(?:microsoft-)?([\w-]+?)(?:-2533)?\s", data + b"\n"):
        source.encoding = source.encoding or named[1].decode()
    return data


def stems(source: Source, affixes: bytes) -> Iterator[list[str]]:
    source.note(f"{source.name} is a Hunspell dictionary: its stems are read, not inflections.")
    text = affixes.decode(source.encoding or "utf-8", "replace")

    def settings(name: str) -> list[str]:
        return re.findall(rf"(?m)^(?:{name})[ \t]+(\S+)", text)

    def flags(marks: str) -> set[str]:
        return set(flag.findall(aliases.get(marks, marks)))

    flag = re.compile({"long": "..", "num": r"\d+"}.get("".join(settings("FLAG")), "."))
    # Entries may give a number that stands for a set of flags. The first line is a count.
    aliases = {str(number): marks for number, marks in enumerate(settings("AF")) if number}
    barred, bound = {*settings("FORBIDDENWORD|ONLYINCOMPOUND")}, {*settings("NEEDAFFIX|PSEUDOROOT")}
    # French stems all need an affix, but most have one that leaves them as they are.
    idle = re.findall(r"(?m)^SFX +(\S+) +(\S+) +\2(?:/(\S+))? ", text.replace("\t", " "))
    freeing = {name for name, _, marks in idle if not (barred | bound) & flags(marks)}
    conversions = dict(re.findall(r"(?m)^OCONV[ \t]+(\S+)[ \t]+([^\s#]+)", text))
    sizes = sorted(set(map(len, conversions)), reverse=True)
    for number, chunk in enumerate(source.chunks):
        entries = _ENTRY.findall(chunk if number else re.sub(r"^\s*\d+\b.*", "", chunk))
        flagged = ((stem, flags(marks)) for stem, marks in entries)
        free = (s for s, own in flagged if not own & barred and (own & freeing or not own & bound))
        yield [_converted(stem, conversions, sizes) for stem in free]


def _converted(stem: str, conversions: dict[str, str], sizes: list[int]) -> str:
    """The stem as it is shown to people: at each place, the longest rule that fits applies."""
    parts, at = [], 0
    while sizes and at < len(stem):
        old = next((part for n in sizes if (part := stem[at : at + n]) in conversions), stem[at])
        parts.append(conversions.get(old, old))
        at += len(old)
    return "".join(parts) or stem
