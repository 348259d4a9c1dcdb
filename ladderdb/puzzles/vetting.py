"""Judge whether a given pair makes a fair puzzle."""

from ladderdb.graph.ladders import Ladders
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import Vetting
from ladderdb.puzzles.setter import Setter
from ladderdb.reporting import counted, ignore
from ladderdb.solve.query import Query
from ladderdb.storage.reader import Reader
from ladderdb.words.vocabulary import BLOCKED, SCOPES, UNBLOCKED


def vet_pair(reader: Reader, start: str, end: str) -> Vetting:
    return vet(Setter(reader, Order().rules(reader), Cluebook(reader, None, ignore)), start, end)


def vet(setter: Setter, start: str, end: str) -> Vetting:
    scope = setter.rules.scope
    query = Query(setter.reader, start, end, setter.rules)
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
    elif not isinstance(answer, Ladders):
        fault = f"there is no ladder of {kind}"
    elif shortest < len(answer.best) - 1:
        cheat = "rarer words need" if par[UNBLOCKED] == shortest else "a blocked word makes it"
        fault = f"{kind} need {len(answer.best) - 1} steps, but {cheat} only {shortest}"
    else:
        message = f"Fair: {kind} need {counted(shortest, 'step')}, and no words do it in fewer."
        puzzle = setter.puzzle(answer.best, answer, fair=True)
        return Vetting(query.start, query.end, pars, puzzle, None, message)
    return Vetting(query.start, query.end, pars, None, shortcut, f"Not fair: {fault}.")
