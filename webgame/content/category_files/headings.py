"""What people call the parts of a category, as JSON keys and as column headings."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Literal, TypeVar

from webgame.content.text import MAX_TEXT_LENGTH

# An aside is known to be neither a title nor an answer.
Role = Literal["id", "title", "answer", "theme", "difficulty", "accept", "aside"]
Key = TypeVar("Key")

# For each role, the names that leave no doubt, and then those that may mean something else.
_NAMES: dict[Role, tuple[str, str]] = {
    "id": ("id categoryid", "slug"),
    "title": (
        "display displayname category categoryname categorytitle",
        "categories title name topic subject label heading set group",
    ),
    "answer": (
        "answer answers answertext answerlist",
        "solution solutions item items word words wordlist phrase phrases entry entries "
        "term terms text value values list",
    ),
    "theme": ("theme", ""),
    "difficulty": ("difficulty", "level"),
    "accept": ("accept accepted alsoaccept acceptedforms", "alternatives aliases"),
    "aside": (
        "no nr num number row index rank note notes comment comments remarks description tags "
        "source sources points score clue clues hint hints",
        "",
    ),
}
_MEANINGS = {
    name: (role, names is sure)
    for role, (sure, loose) in _NAMES.items()
    for names in (sure, loose)
    for name in names.split()
}
_COUNTED = re.compile(r"(.+?)[ _#]*(?:\d+|\b[A-H]|\b(?:[Oo]ne|[Tt]wo|[Tt]hree|[Ff]our))\W*")


def bare(name: str) -> str:
    """A name without its case, spaces or punctuation: "Display Name:" gives displayname."""
    return re.sub(r"[\W_]+", "", name[:MAX_TEXT_LENGTH]).casefold()


def role_of(name: str) -> Role | None:
    return _meaning(name[:MAX_TEXT_LENGTH])[0]


def surely(role: Role, name: str) -> bool:
    return _meaning(name[:MAX_TEXT_LENGTH]) == (role, True)


def best_for(role: Role, names: Mapping[Key, str]) -> list[Key]:
    """The keys of the names that best fit a role. More than one is a tie."""
    fitting = [key for key, name in names.items() if role_of(name) == role]
    return [key for key in fitting if surely(role, names[key])] or fitting


def is_counted_answer(name: str) -> bool:
    """Such as "Answer 1"."""
    counted = _COUNTED.fullmatch(name[:40])
    return counted is not None and role_of(counted[1]) == "answer"


def head_across(names: Iterable[str]) -> bool:
    """Whether these headings are those of a row per category."""
    counted = list(map(is_counted_answer, names))
    return 1 < sum(counted) < len(counted)


def names_a_role(names: Iterable[str]) -> bool:
    """Whether headings speak of answers or their titles. "Words" alone may be a category."""
    return any(role_of(name) == "title" or surely("answer", name) for name in names)


def are_labels(names: Collection[str], answer_column: str | None) -> bool:
    """Whether a row is surely the headings of a table."""
    if len(names) < 2:
        return False
    if answer_column and not answer_column.isdecimal():
        return bare(answer_column) in map(bare, names)
    return {"title", "answer"} <= set(map(role_of, names)) or head_across(names)


@lru_cache(maxsize=256)  # a file of records asks about the same few keys for each
def _meaning(name: str) -> tuple[Role | None, bool]:
    # A database's own row id is not the category's, and "#" heads a column of row numbers.
    if name.strip() in ("_id", "#"):
        return "aside", True
    return _MEANINGS.get(bare(name), (None, False))
