"""Read the arrays and objects that a script declares, as in ``const WORDS = ['cold'];``."""

import json
import re
from typing import Any

from ladderdb.errors import InputFileError
from ladderdb.inputs.source import Source

# What comes before a literal. The group is its name.
_DECLARATION = re.compile(
    r"""(?x)
      (?: \b([\w$]{1,80}) (?::[\w\[\]<>\ ,]{1,60})? \ ?= | \bexport\ default )
      \s* (?:new\ Set\(|Object\.freeze\()? (?=[\[{])
    | \A\s*(?=\[\s*')
    """
)
_COMMENTS = re.compile(r"(?ms)^[ \t]*(//[^\n]*|/\*.*?\*/|```[^\n]*)")
_SCRIPT_START = re.compile(
    r"\s*((import|export|const|let|var) .*[={;]|(module|window)\.|.use strict)"
)
_BEGINS_WITH_TEXT = re.compile(r"""\[[\s\[{]*["'`]""")
_MOST_LITERALS = 100


def is_script(head: str) -> bool:
    """Return whether the start of a file declares a literal."""
    if "[" not in head and "{" not in head:
        return False
    code = _COMMENTS.sub("", head).lstrip()
    declaration = _DECLARATION.search(code)
    if not declaration:
        return False
    is_first = "\n" not in code[: declaration.start()]
    is_an_array = _BEGINS_WITH_TEXT.match(code, declaration.end())  # as "cat = [kæt]" is not
    return bool(_SCRIPT_START.match(code) or (is_first and is_an_array))


def read_literals(source: Source) -> Any:
    """Return a script's one literal, or if it has several, an object of them by name."""
    from pyjson5 import Json5Exception, decode

    code, found = _COMMENTS.sub("", source.text()), {}
    for declaration in list(_DECLARATION.finditer(code))[:_MOST_LITERALS]:
        name, rest = declaration[1] or "default", code[declaration.end() :]
        try:
            value = decode(rest, some=True)
        except Json5Exception:
            if _BEGINS_WITH_TEXT.match(rest):  # any other is taken to be code
                raise InputFileError(
                    f"The array {name} in {source.name} is cut short, or has more than quoted "
                    "words. Save it with one word on each line."
                ) from None
        else:
            if value:
                found[name] = json.loads(json.dumps(value), parse_int=float)
    if not found:
        raise InputFileError(f"{source.name} is a script with no array of words in it.")
    return next(iter(found.values())) if len(found) == 1 else found
