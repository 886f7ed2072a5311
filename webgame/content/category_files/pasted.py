r"""The text box: one category, with each answer's other forms after "|" and its note after "//".

A backslash keeps the bar, slash or backslash after it. One at the start of any line says that every
line is an answer, and keeps that line's number.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from webgame.content.category_files import decoration, lines
from webgame.content.category_files.checks import finish
from webgame.content.category_files.headings import role_of, surely
from webgame.content.category_files.layouts import table_entries, undecorated
from webgame.content.category_files.limits import MAX_COLUMNS
from webgame.content.category_files.source import (
    Ambiguous,
    Entry,
    FileChoices,
    FileReading,
    Source,
    Unreadable,
)
from webgame.content.category_files.table import CellTable
from webgame.content.category_files.text_files import lines_in, lines_table
from webgame.content.text import listed, tidy
from webgame.engine.vowels.category import Category

_FORM = re.compile(r"\|((?>(?:\\.?|[^\\|])*))")
_ESCAPE = re.compile(r"\\([\\|/])|^\\")
_TO_ESCAPE = re.compile(r"[\\|]|(?<=/)/")
_BEFORE_NOTE = re.compile(r"(?<!:)//")  # a web address has no note in it
_SHORT_NOTE = 30  # a longer one wraps on a phone, and only gaps then tell the answers apart
_UNTITLED = "the answers"
_ONE_AT_A_TIME = "paste one at a time, or upload a file"


def read_pasted(
    display: str,
    text: str,
    *,
    id: str | None = None,
    theme: str | None = None,
    kind: str | None = None,
    region: str | None = None,
    difficulty: str | None = None,
) -> FileReading:
    """Read one category. When editing, pass its id, so that a new title does not change it."""
    source = Source("The list", can_ask=False)
    source.check_size(len(text))
    head = Entry(tidy(display), id=tidy(id or ""), theme=theme or "", difficulty=difficulty or "")
    head = head._replace(kind=kind or "", region=region or "")
    text, notes = _without_notes(source, text)
    answers = _entries(source, text)
    for name in dict.fromkeys(name for each in answers for name in (each.title, each.id)):
        if name not in ("", _UNTITLED, head.title):
            source.leave_out("{} is taken as a heading", name)
    entries = (*answers, *_noted(source, answers, notes))
    return finish(
        source, [head, *(each._replace(title=head.title, id=head.id) for each in entries)]
    )


def as_pasted(category: Category) -> str:
    """The text that `read_pasted` reads as exactly these answers, accepted forms and notes."""
    gap = "\n\n" if any(len(note) > _SHORT_NOTE for note in category.notes.values()) else "\n"
    typed = _answer_lines(category, gap)
    return gap.join(map(_with_note, typed, map(category.notes.get, category.answers)))


def lines_only_in(category: Category, other: Category) -> list[str]:
    """A line for each answer that the other lacks, or has with other forms or another note."""
    changed = set(category.answers).difference(other.answers)
    changed.update(answer for answer, _ in category.accept.items() ^ other.accept.items())
    changed.update(answer for answer, _ in category.notes.items() ^ other.notes.items())
    return [
        _with_note(_typed((answer, *category.accept.get(answer, ()))), category.notes.get(answer))
        for answer in filter(changed.__contains__, category.answers)
    ]


def _typed(forms: Iterable[str]) -> str:
    return " | ".join([_TO_ESCAPE.sub(r"\\\g<0>", form) for form in forms])


def _with_note(line: str, note: str | None) -> str:
    return f"{line} // {note}" if note else line


def _answer_lines(category: Category, gap: str) -> list[str]:
    meant = [(answer, *category.accept.get(answer, ())) for answer in category.answers]
    typed = list(map(_typed, meant))
    kept = [
        f"\\{line}" if line != plain or decoration.looks_numbered(line) else line
        for line, plain in zip(typed, decoration.without_numbering(typed), strict=True)
    ]
    with suppress(Unreadable):
        read = _entries(Source("", can_ask=False), gap.join(kept))
        if [(each.text, *each.forms) for each in read] == meant:
            return kept
    return [f"\\{kept[0]}", *kept[1:]]


def _without_notes(source: Source, text: str) -> tuple[str, dict[int, str]]:
    """The notes by line. They come off first, since their commas and colons say nothing."""
    parted = [_BEFORE_NOTE.split(line, maxsplit=1) for line in lines_in(source, text)]
    notes = {n: parts[1] for n, parts in enumerate(parted, 1) if parts[1:]}
    return "\n".join(parts[0] for parts in parted), notes


def _noted(source: Source, answers: list[Entry], notes: dict[int, str]) -> Iterator[Entry]:
    """A note is for the last answer on its line, or else on the line above."""
    by_line = {each.place.partition(",")[0]: each for each in answers}
    for number, note in notes.items():
        place = f"line {number}"
        if answer := by_line.get(place) or by_line.get(f"line {number - 1}"):
            yield Entry("", answer.text, place, note=note, is_answer=False)
        elif tidy(note):
            source.leave_out("the note {} follows no answer", tidy(note), place=place)


def _entries(source: Source, text: str) -> list[Entry]:
    entries = _settled(_as_table(source, text))
    _check_is_one(source, (entry.title for entry in entries))
    return [_with_forms(each) for each in entries if each.text]


def _settled(table: CellTable) -> list[Entry]:
    """The box cannot ask, so a doubt is settled by there being one category."""
    source = table.source
    if any(row.text.startswith("\\") for row in table.rows):
        return list(undecorated(source, lines.whole(table), as_typed=True))
    if table.rows and (titled := lines.titled_rows(table.rows)[1:]):
        cause = f"each line was read as one answer; if each is a category, {_ONE_AT_A_TIME}"
        table.warn(cause, titled[0])
        return list(undecorated(source, lines.whole(table), as_typed=True))
    try:
        return list(table_entries(table))
    except Ambiguous as doubt:
        if not table.is_one_column:
            raise source.refusal('head its columns "Answer" and "Accept"') from doubt
        are_lists = FileChoices("commas") in doubt.likely
    if are_lists and any(lines.items_in(row.text)[3:] for row in table.rows):
        cause = "commas part the answers; to keep them, begin the list with a backslash"
        table.warn(cause, table.rows[0])
        return list(undecorated(source, lines.at_commas(table)))
    if are_lists:
        table.warn("{} is read as one answer; to part it, end it in a comma", table.rows[0])
    return list(undecorated(source, lines.whole(table)))


def _as_table(source: Source, text: str) -> CellTable:
    """Without headings, the cells beside an answer are its other forms."""
    table = replace(lines_table(source, text, _cells), title=_UNTITLED)
    if table.is_one_column or any(
        role_of(name) == "title" or surely("answer", name) for name in table.rows[0].names.values()
    ):
        return table
    clues = decoration.clue_columns(table)
    table = decoration.without_clues(decoration.without_row_numbers(table), clues)
    titles = list(dict.fromkeys(row.at(min(row.cells)).text for row in table.rows))
    if 2 * len(titles) <= len(table.rows) and all(len(row.cells) > 1 for row in table.rows):
        _check_is_one(source, titles)
        table = table.of(row.without({min(row.cells)}) for row in table.rows)
    if not table.is_one_column:
        source.warn("the first column was read as the answers, and the rest as their other forms")
    return table.of(table.retyped(row, "|".join(row.names.values())) for row in table.rows)


def _cells(line: str) -> list[str]:
    cells = line.split("\t", MAX_COLUMNS)
    # Word puts a tab after each number.
    if cells[1:] and decoration.looks_numbered(f"{tidy(cells[0])} x"):
        cells[:2] = [" ".join(cells[:2])]
    return cells


def _check_is_one(source: Source, titles: Iterable[str]) -> None:
    if len(distinct := list(dict.fromkeys(titles))) > 1:
        raise source.refusal(f"it holds {listed(distinct)}; {_ONE_AT_A_TIME}")


def _with_forms(entry: Entry) -> Entry:
    if "|" not in entry.text and "\\" not in entry.text:
        return entry
    text, *forms = (_ESCAPE.sub(r"\1", form.strip()) for form in _FORM.findall(f"|{entry.text}"))
    return entry._replace(text=text, forms=(*forms, *entry.forms))
