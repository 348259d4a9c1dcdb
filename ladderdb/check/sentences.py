"""Recognise the two kinds of sentence that matter to a mark: "no ladder", and a crash."""

import re

from ladderdb.inputs.column_roles import has_usual_names

_LADDER = r"(ladder|path|way|chain|route|sequence|solution|connection|transformation)s?"
_NOT = r"(\b(not|unable\ to|failed\ to)|n['’]t|cannot)"
_SAYS_NONE = re.compile(
    rf"""(?ix)
      \bno[ _](\w{{1,20}}[ -]){{0,2}}{_LADDER}\b
    | \b{_LADDER}\b.{{0,80}}{_NOT}\ (be\ )?(found|exist|possible)
    | {_NOT}\ (to\ )?(find|build|make|create|a|any)\ (\w{{1,20}}[ -]){{0,3}}{_LADDER}\b
    | \b(impossible|unreachable|unsolvable|not\ connected)\b
    | {_LADDER}\W?\ {{0,9}}[:=]\ ?\(?(none|null|nil|\[\])\W{{0,3}}$
    """
)
# These could be about anything, unless the same line names the pair.
_SAYS_NONE_OF_A_PAIR = re.compile(
    rf"""(?ix)
      {_NOT}\ (to\ |be\ )?(transform|turn|change|convert|connect|reach|get|go\b|solv|done|possible)
    | \D[:=]\ ?(none|null|nil|\[\])\W{{0,3}}$
    """
)
# An instruction, a count, and a search that gave up say nothing of whether there is a ladder.
_IS_NO_CLAIM = re.compile(
    r"""(?ix)
      \b(if|when|whether|unless|with|means)\b.{0,30}\b(no|cannot|can't)\b
    | \b(aborted|gave\ up|giving\ up|timed\ out|timeout|out\ of\ memory|expected)\b
    """
)
_NAMES_ENDS = re.compile(r"(?i)\b(?:from|between|for) \W?(\w+)\W? (?:to|and|->) \W?(\w+)")
# Throw, panic, killed and words that end in "sh" are also rungs, so each needs its context.
_CRASH = re.compile(
    r"""(?x)
      ^(?: \s*Traceback | Exception\ in | \s*throw\ .*; | panic:\ | terminate\ called
         | (Killed|Aborted)(:|\ \(|$) | (\S{0,80}/|-)?(\S{1,80}\.|ba|z|da|k|t?c|fi|pw)?sh:\  )
    | \w(Error|Exception)\b | panicked\ at | No\ such\ file
    | cannot\ find\ the\ (path|file)\ specified
    | (?i:segmentation\ fault|stack\ overflow|fatal\ error)
    """
)


def says_no_ladder(text: str, names_its_pair: bool) -> bool:
    """Return whether a line states that there is no ladder."""
    if _SAYS_NONE.search(text) or (names_its_pair and _SAYS_NONE_OF_A_PAIR.search(text)):
        return not _IS_NO_CLAIM.search(text)
    return False


def names_two_ends(text: str) -> bool:
    """Return whether a line speaks of a particular pair, as in "from cat to dog"."""
    ends = _NAMES_ENDS.search(text)
    return bool(ends and len(ends[1]) == len(ends[2]) and not has_usual_names(ends[1], ends[2]))


def is_crash(line: str, crash_above: str | None) -> bool:
    """Return whether a line is part of an error from a shell or a runtime.

    ``crash_above`` is the last line with words, if that was part of one.
    """
    if crash_above is not None:
        is_indented = line[0].isspace()
        # Python's message follows its indented frames, and Rust's follows a colon.
        is_message = crash_above.endswith(":") or bool(re.match(r"(Error|\w+\.[\w.]+):", line))
        if is_indented or is_message:
            return True
    could_match = " " in line or not line.islower()  # a quick way to rule out "cold,cord,card"
    return could_match and bool(_CRASH.search(line))


def names_a_ladder(label: str) -> bool:
    """Return whether a label, such as "shortest path", says that a ladder follows."""
    return bool(re.search(rf"\b({_LADDER}|answer|result|found|step|rung)\b", label))


def is_an_example(label: str) -> bool:
    """Return whether a label says that the list after it is not the program's own answer."""
    return bool(re.search(r"\b(expected|example|usage)\b", label))
