"""Judge whether a given pair makes a fair puzzle."""

from ladderdb.puzzles.results import Puzzle, Vetting
from ladderdb.reporting import counted
from ladderdb.solve.query import Query
from ladderdb.storage.reader import Reader
from ladderdb.words.rules import Rules
from ladderdb.words.vocabulary import BLOCKED, SCOPES, UNBLOCKED, Scope


def answer_scope(reader: Reader) -> Scope:
    """The rungs that a puzzle's answer may use, unless the setter chooses."""
    return SCOPES["everyday" if "everyday" in reader.vocabularies else "standard"]


def vet(reader: Reader, start: str, end: str) -> Vetting:
    scope = answer_scope(reader)
    query = Query(reader, start, end, Rules(scope))
    found = {s: query.search(s) for s in (scope, *scope.wider(), SCOPES["all"])}
    par = {s: len(ladders.best) - 1 if ladders else None for s, ladders in found.items()}
    pars = tuple((s.name, steps) for s, steps in par.items() if s != UNBLOCKED)
    answer, clean, shortest = found[scope], found[UNBLOCKED], par[SCOPES["all"]]
    beaten = clean and (not answer or len(clean.best) < len(answer.best))
    shortcut = clean.best if clean and beaten else None
    kind = scope.phrase

    if any(entry.tier == BLOCKED for entry in query.entries.values()):
        fault = "one of its ends is a blocked word"
    elif shortest is None:
        fault = "there is no ladder at all"
    elif shortest < 2:
        fault = "it has no rungs to find"
    elif not answer:
        fault = f"there is no ladder of {kind}"
    elif shortest < len(answer.best) - 1:
        cheat = "rarer words need" if par[UNBLOCKED] == shortest else "a blocked word makes it"
        fault = f"{kind} need {len(answer.best) - 1} steps, but {cheat} only {shortest}"
    else:
        message = f"Fair: {kind} need {counted(shortest, 'step')}, and no words do it in fewer."
        puzzle = Puzzle(answer.best, answer.count or 0)
        return Vetting(query.start, query.end, pars, puzzle, None, message)
    return Vetting(query.start, query.end, pars, None, shortcut, f"Not fair: {fault}.")
