"""Which of WordNet's senses a family may be shown, and in what words."""

import re
from functools import cache

from scripts.build_words import edits
from scripts.wordnet import Usage
from webgame.content.dictionary import load_dictionary

_UNFIT_LABELS = {"disparagement", "ethnic_slur", "obscenity", "street_name"}
_UNFIT_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting|contemptuous)"
    r" (\w+ )?(term|name|word|slang|reference|expression)|ethnic slur|street name|term of abuse"
)
_ADULT_GLOSS = re.compile(
    r"\b(sexual|sexy|erotic|prostitut|promiscu|(have|having|for) sex\b|sex (act|organ|appeal))"
)
_LONGEST = 120  # characters; a longer gloss loses its later clauses


def is_fit(usage: Usage) -> bool:
    """Not offensive, not slang for a blocked word, and told without one."""
    gloss, is_blocked = definition(usage).lower(), load_dictionary().is_blocked
    is_established = usage.count or usage.synonyms[0] == usage.word  # as TINY is
    return not (
        usage.labels & _UNFIT_LABELS
        or _UNFIT_GLOSS.search(gloss)
        or (_ADULT_GLOSS.search(gloss) and usage.word not in _adult_or_grim())
        or any(map(is_blocked, words_in(gloss)))
        or (any(map(is_blocked, usage.synonyms)) and not is_established)
    )


def is_grim(usage: Usage) -> bool:
    """Fit to show only for a word that has no other sense."""
    return not _adult_or_grim().isdisjoint(words_in(definition(usage)))


def definition(usage: Usage) -> str:
    """The gloss without its examples."""
    return usage.gloss.partition('"')[0].rstrip(" ;:,(")


def tidy(usage: Usage) -> str:
    text, *clauses = re.split(r"; (?![^(]*\))", definition(usage))
    for clause in clauses:
        if len(text) + len(clause) > _LONGEST:
            break
        text += f"; {clause}"
    return " ".join(text.replace("`", "‘").replace("'", "’").split())


def words_in(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


@cache
def _adult_or_grim() -> frozenset[str]:
    return edits("adult_or_grim")
