"""The words and questions of an upload's preview."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from webgame.content.category_files import FileChoices
from webgame.engine.game import count_of
from webgame.services.curation.imports import Change, Clash, Decision, Decisions

LAYOUT_NAMES = {
    "list": "One answer a line",
    "commas": "Commas between answers",
    "blocks": "A title above each list",
    "across": "A row for each category",
    "columns": "A column for each category",
    "rows": "A row for each answer",
    "notes": "Each answer with its note",
}
NUMBER_NAMES = {"keep": "Keep the numbers", "drop": "Drop the numbers"}
ENCODING_NAMES = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16, big-endian",
    "cp1252": "Windows, Western",
    "cp1250": "Windows, Central European",
    "cp1251": "Windows, Cyrillic",
    "cp1253": "Windows, Greek",
    "cp1254": "Windows, Turkish",
    "mac-roman": "Old Mac",
    "cp850": "DOS",
}

_FIELD = "clash:"
_MOST_ASKED_APART = 20


class ClashQuestion(NamedTuple):
    """What to do where a file's category meets a stored one."""

    field: str
    legend: str
    suggested: Decision
    sizes: str = ""


def name_of(way: FileChoices, present: FileChoices) -> str:
    """What sets a way to read the file apart from the present one."""
    if way.sheet != present.sheet:
        return f"The sheet “{way.sheet}”"
    if way.encoding != present.encoding:
        return ENCODING_NAMES[str(way.encoding)]
    if way.numbers != present.numbers:
        return NUMBER_NAMES[str(way.numbers)]
    columns = []
    if way.category_column != present.category_column:
        columns.append(f"titles {_in_column(str(way.category_column))}")
    if way.answer_column != present.answer_column:
        columns.append(f"answers {_in_column(str(way.answer_column))}")
    said = ", ".join(columns) or LAYOUT_NAMES[str(way.layout)]
    return said[0].upper() + said[1:]


def _in_column(column: str) -> str:
    return f"in column {column}" if column.isdecimal() else f"under “{column}”"


def effect_of(change: Change) -> str:
    effect = "Already here" if change.clash else change.effect.capitalize()
    return f"{effect}; stays hidden" if change.stays_hidden else effect


def questions(changes: Sequence[Change]) -> list[ClashQuestion]:
    """One for each of the first clashes, and one for all the rest."""
    clashes = [each.clash for each in changes if each.clash]
    asked = [_question(each) for each in clashes[:_MOST_ASKED_APART]]
    if rest := clashes[_MOST_ASKED_APART:]:
        likeliest = {each.decision for each in rest}
        suggested = rest[0].decision if len(likeliest) == 1 else "both"
        asked.append(
            ClashQuestion(_FIELD, f"And {len(rest)} more that you have already", suggested)
        )
    return asked


def decisions_in(form: Mapping[str, str]) -> Decisions:
    """The answers to `questions`."""
    return {
        name.removeprefix(_FIELD): decision
        for name, value in form.items()
        for decision in get_args(Decision)
        if name.startswith(_FIELD) and value == decision
    }


def _question(clash: Clash) -> ClashQuestion:
    incoming, existing, decision = clash
    which = "" if existing.status == "listed" else f"a {existing.status} "
    title = "" if incoming.display == existing.display else f" “{incoming.display}”"
    legend = f"You have {which}“{existing.display}” already"
    theirs = f"The file’s{title} has {len(incoming.dealable)}."
    sizes = f"It has {count_of(existing.size, 'clue')}. {theirs}"
    return ClashQuestion(_FIELD + incoming.id, legend, decision, sizes)
