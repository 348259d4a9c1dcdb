"""Read the stems of a Hunspell dictionary, by the rules in the affix file beside it."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress

from ladderdb.inputs.source import Source

# A line's stem, and its flags if a slash follows. A tab or a field such as po:noun ends the stem.
_ENTRY = re.compile(r"(?m)^([^\s/](?:[^\t\n/\\]|\\.)*?)(?:/(\S*)|(?=\t| \w\w:|$))")
_ENCODING = re.compile(rb"(?mi)^SET[ \t]+(?:microsoft-)?([\w-]+?)(?:-2533)?\s")
# A suffix rule that puts back what it strips. The groups are its name, that text, and its flags.
_IDLE_SUFFIX = re.compile(r"(?m)^SFX +(\S+) +(\S+) +\2(?:/(\S+))? ")
_CONVERSION = re.compile(r"(?m)^OCONV[ \t]+(\S+)[ \t]+([^\s#]+)")
# One flag, by the affix file's FLAG setting. Without that, it is one character.
_FLAG_PATTERNS = {"long": "..", "num": r"\d+"}
_MOST_AFFIX_BYTES = 2**26


def is_hunspell(source: Source) -> bool:
    """Return whether it has two of these three signs."""
    named_dic = source.suffix == ".dic"
    starts_with_a_count = bool(re.match(r"\s*\d+\s", source.head))
    has_flags = source.head.count("/") > source.head.count("\n") / 5
    return [named_dic, starts_with_a_count, has_flags].count(True) >= 2


def affix_file(source: Source) -> bytes:
    """Return the ``.aff`` file beside a ``.dic`` file, if there is one.

    It names the source's encoding.
    """
    if source.suffix != ".dic":
        return b""
    base, data = source.path.removesuffix(".gz")[: -len("dic")], b""
    for suffix in ("aff", "AFF"):
        with suppress(OSError), open(base + suffix, "rb") as file:
            data = file.read(_MOST_AFFIX_BYTES).removeprefix(codecs.BOM_UTF8)
    if named := _ENCODING.search(data + b"\n"):
        source.encoding = source.encoding or named[1].decode()
    return data


def stems(source: Source, affixes: bytes) -> Iterator[list[str]]:
    source.note(f"{source.name} is a Hunspell dictionary: its stems are read, not inflections.")
    rules = _Rules(affixes.decode(source.encoding or "utf-8", "replace"))
    stats = source.stats
    for number, chunk in enumerate(source.chunks):
        if number == 0:
            chunk, count_lines = re.subn(r"^\s*\d+\b.*", "", chunk)
            stats.titles += count_lines
        entries = _ENTRY.findall(chunk)
        stats.comments += sum(map(bool, map(str.strip, chunk.split("\n")))) - len(entries)
        words, parts = [], []
        for stem, flags in entries:
            if rules.stands_alone(flags):
                words.append(rules.as_shown(stem))
            else:
                parts.append(stem)
        stats.skipped.add("that the affix file says are not words alone", parts)
        yield words


class _Rules:
    """What an affix file says about which stems are words, and how they are spelt."""

    def __init__(self, text: str) -> None:
        def settings(names: str) -> list[str]:
            return re.findall(rf"(?m)^(?:{names})[ \t]+(\S+)", text)

        self._flag = re.compile(_FLAG_PATTERNS.get("".join(settings("FLAG")), "."))
        # An entry may give a number that stands for a set of flags. The first AF line is a count.
        self._aliases = {str(number): flags for number, flags in enumerate(settings("AF")[1:], 1)}
        self._never_alone = set(settings("FORBIDDENWORD|ONLYINCOMPOUND"))
        self._needs_affix = set(settings("NEEDAFFIX|PSEUDOROOT"))
        # French stems all need an affix, but most have one that leaves them as they are.
        self._idle_suffixes = {
            name
            for name, _, flags in _IDLE_SUFFIX.findall(text.replace("\t", " "))
            if self._split(flags).isdisjoint(self._never_alone | self._needs_affix)
        }
        self._conversions = dict(_CONVERSION.findall(text))
        longest_first = sorted(self._conversions, key=len, reverse=True)
        self._convertible = re.compile("|".join(map(re.escape, longest_first)))

    def stands_alone(self, flags: str) -> bool:
        own = self._split(flags)
        if own & self._never_alone:
            return False
        return not own & self._needs_affix or bool(own & self._idle_suffixes)

    def as_shown(self, stem: str) -> str:
        """Return the stem as people write it.

        At each place, the longest conversion that fits applies.
        """
        if not self._conversions:
            return stem
        return self._convertible.sub(lambda match: self._conversions[match[0]], stem)

    def _split(self, flags: str) -> set[str]:
        return set(self._flag.findall(self._aliases.get(flags, flags)))
