"""Which of WordNet's senses a family may be shown, and in what words."""

import re
from functools import cache

from scripts.build_words import edits
from scripts.wordnet import Usage
from webgame.content.dictionary import load_dictionary

PLAINEST = 7

_UNFIT_LABELS = {"disparagement", "ethnic_slur", "obscenity", "street_name"}
_UNFIT_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting|contemptuous)"
    r" (\w+ )?(term|name|word|slang|reference|expression)|ethnic slur|street name|term of abuse"
    r"|terms? for (an? )?(\(?\w+\)? )?(woman|girl)|attractive (young )?woman|mentally irregular"
    r"|subnormal|retardation|eskimo|(uncivilized|primitive) (people|tribe)"
)
_ADULT_GLOSS = re.compile(
    r"\b(sexual|sexy|erotic|prostitut|promiscu|seduc|lewd|lust(ful|\b)|adulter(y|er)|nudity"
    r"|(ha[sd]|have|having|for) sex\b|sex[ -](act|organ|appeal))"
)
_EXAMPLES = re.compile(r'[ ;:,(]*((e\.g\.|as in|for example)[ ;:,]*)?(".*)?$')
_LATIN_NAME = re.compile(
    r" (especially |mostly |chiefly )?of (the )?(genus|genera|family|order)"
    r" [A-Z]\w+( (and|or) [A-Z]\w+)*"
)
_NOTE_ON_A_WORD = re.compile(r";? \(`[^()]*\)")  # (`rick' and `wrick' are British)
_INFORMAL = re.compile("^(an? )?informal terms?( for|;) ")
_TYPOGRAPHY = str.maketrans("`'_", "‘’ ")
_LONGEST = 120  # characters; a longer gloss loses its later clauses


def is_fit(usage: Usage) -> bool:
    """Not offensive, not slang for a blocked word, and told without one."""
    gloss, is_blocked = definition(usage).lower(), load_dictionary().is_blocked
    is_established = usage.count or usage.synonyms[0] == usage.word  # as TINY is
    return not (
        usage.labels & _UNFIT_LABELS
        or _UNFIT_GLOSS.search(gloss)
        or _ADULT_GLOSS.search(gloss)
        or any(map(is_blocked, words_in(gloss)))
        or (any(map(is_blocked, usage.synonyms)) and not is_established)
    )


def is_grim(usage: Usage) -> bool:
    """Fit to show only for a word that has no other sense."""
    return not _adult_or_grim().isdisjoint(words_in(definition(usage)))


def plainness(usage: Usage) -> int:
    """Signs of an everyday sense, for the many that have no count. The first matters most."""
    if is_grim(usage):
        return 0
    is_derived = re.search(rf"\b{usage.word}", definition(usage))  # "the fur of an otter"
    is_usual = usage.synonyms[0] == usage.word  # SAW is not the usual word for a proverb
    is_narrow = usage.has_topic or usage.labels & {"slang", "archaism"}
    return 4 * (not is_derived) + 2 * is_usual + (not is_narrow)


def definition(usage: Usage) -> str:
    """The gloss without its examples."""
    return _EXAMPLES.sub("", usage.gloss)


def tidy(usage: Usage) -> str:
    """Without Latin names or notes on other words, and short enough for a phone."""
    plain = _NOTE_ON_A_WORD.sub("", _LATIN_NAME.sub("", definition(usage)))
    text, *clauses = re.split(r"; (?![^(]*\))", plain)
    for clause in clauses:
        if len(text) + len(clause) > _LONGEST:
            break
        text += f"; {clause}"
    text = _INFORMAL.sub("(informal) ", text)
    return " ".join(text.translate(_TYPOGRAPHY).split())


def words_in(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


@cache
def _adult_or_grim() -> frozenset[str]:
    return edits("adult_or_grim")
