"""Tell a padded answer, which an editor would cross out, from a good one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ladderdb.words import families, lemmas, meanings, regional

_MOST_S_FORMS_IN_A_ROW = 2


class _Form(NamedTuple):
    family: set[str]  # the word, and those that it is an inflection of
    is_s_form: bool
    nation: str | None = None


def is_padded(ladder: Sequence[str], language: str | None) -> bool:
    """Return whether a ladder has any of these, as far as its language's base words are known:

    three plurals or -s forms in a row; two forms of one word; a British word and an American one.
    """
    forms = [_form_of(word, language) for word in ladder]
    s_runs = [len(list(run)) for is_s, run in groupby(form.is_s_form for form in forms) if is_s]
    bases = [form.family for form in forms]
    shares_a_family = len(set().union(*bases)) < sum(map(len, bases))
    mixes_nations = {form.nation for form in forms} >= {"UK", "US"}
    return max(s_runs, default=0) > _MOST_S_FORMS_IN_A_ROW or shares_a_family or mixes_nations


def s_forms_in(ladder: Sequence[str], language: str | None) -> int:
    """Return how many of a ladder's words are plurals or -s forms."""
    return sum(_form_of(word, language).is_s_form for word in ladder)


@lru_cache(maxsize=50_000)
def _form_of(word: str, language: str | None) -> _Form:
    if language == "en":
        kinds = {inflection.form for inflection in meanings.inflections(word)}
        is_s_form = not kinds.isdisjoint(("plural", "present"))
        return _Form(families.family(word), is_s_form, regional.nation_of(word))
    if language and lemmas.has_lemmas(language):
        base = lemmas.lemma(word, language).lower()
        return _Form({word, base}, word.endswith("s") and base != word)
    return _Form({word}, is_s_form=False)
