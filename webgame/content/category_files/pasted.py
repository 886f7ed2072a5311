r"""The admin's text box: one category, with each answer's other accepted forms after "|".

A backslash keeps the bar or backslash after it. One at the start of any line says that every line
is an answer, and keeps that line's number.
"""

import re
from contextlib import suppress

from webgame.content.category_files.checks import finish
from webgame.content.category_files.decoration import looks_numbered, undecorated, without_numbering
from webgame.content.category_files.layouts import READERS, names_a_role
from webgame.content.category_files.limits import MAX_COLUMNS, MAX_FILE_BYTES, MEGABYTE
from webgame.content.category_files.reading import Ambiguous, Reading, Unreadable
from webgame.content.category_files.settling import table_drafts, without_clues, without_row_numbers
from webgame.content.category_files.source import Draft, Entry, Source
from webgame.content.category_files.table import Row, Table
from webgame.content.category_files.text_files import lines_of
from webgame.content.text import listed, tidy
from webgame.engine.vowels.category import Category

_FORM = re.compile(r"\|((?:\\.?|[^\\|])*+)")
_ESCAPE = re.compile(r"\\([\\|])|^\\")


def read_pasted(
    display: str,
    text: str,
    *,
    id: str | None = None,
    theme: str | None = None,
    difficulty: str | None = None,
) -> Reading:
    """Read one category. When editing, pass its id, so that a new title does not change it."""
    source = Source("The list")
    if len(text) > MAX_FILE_BYTES:
        raise source.refusal(f"it is larger than {MAX_FILE_BYTES // MEGABYTE} MB")
    labels = id or "", theme or "", difficulty or ""
    return finish(source, [Draft(source, display, "", *labels, entries=_entries(source, text))])


def as_pasted(category: Category) -> str:
    """The text that `read_pasted` reads as exactly these answers and accepted forms."""
    lines, meant = [], []
    for answer, stripped in zip(category.answers, without_numbering(category.answers), strict=True):
        meant.append(forms := (answer, *category.accept.get(answer, ())))
        guard = "\\" if answer != stripped or looks_numbered(answer) else ""
        lines.append(guard + " | ".join(re.sub(r"[\\|]", r"\\\g<0>", form) for form in forms))
    text = "\n".join(lines)
    with suppress(Unreadable):
        if [(each.text, *each.forms) for each in _entries(Source(""), text)] == meant:
            return text
    return f"\\{text}"


def _entries(source: Source, text: str) -> list[Entry]:
    table = _as_table(source, text)
    drafts = None
    try:
        if not any(row.text.startswith("\\") for row in table.rows):
            drafts = list(table_drafts(table))
    except Ambiguous as doubt:
        if doubt.columns:  # any other doubt is settled by there being one category
            raise source.refusal('head its columns "Answer" and "Accept"', doubt.place) from doubt
    drafts = drafts or list(map(undecorated, READERS["list"](table)))
    if len(drafts) > 1:
        raise _several(source, [draft.title for draft in drafts])
    split = ((each, _forms(each.text)) for each in drafts[0].entries)
    return [Entry(forms[0], each.place, (*forms[1:], *each.forms)) for each, forms in split]


def _as_table(source: Source, text: str) -> Table:
    """Without headings, the cells beside an answer are its other forms."""
    table = Table(source, "the answers", is_prose=True)
    table = table.of(_row(number, line) for number, line in lines_of(source, text))
    if table.is_one_column or names_a_role(table.rows[0]):
        return table
    table = without_row_numbers(without_clues(table))
    titles = list(dict.fromkeys(row.first for row in table.rows))
    if 2 * len(titles) <= len(table.rows) and all(len(row.cells) > 1 for row in table.rows):
        if len(titles) > 1:
            raise _several(source, titles)
        source.warn(f"the first column, {listed(titles)}, is left out")
        table = table.of(row.without({min(row.cells)}) for row in table.rows)
    if not table.is_one_column:
        source.warn("the first column was read as the answers, and the rest as their other forms")
    return table.of(Row(row.number, {0: "|".join(row.cells.values())}) for row in table.rows)


def _row(number: int, line: str) -> Row:
    cells = [tidy(cell) for cell in line.split("\t", MAX_COLUMNS)]
    if looks_numbered(f"{cells[0]} x"):  # a word processor puts a tab after each number
        cells[:2] = [" ".join(cells[:2]).strip()]
    return Row(number, {column: text for column, text in enumerate(cells) if text})


def _several(source: Source, titles: list[str]) -> Unreadable:
    return source.refusal(f"it holds {listed(titles)}; paste one at a time, or upload a file")


def _forms(line: str) -> list[str]:
    return [_ESCAPE.sub(r"\1", form.strip()) for form in _FORM.findall(f"|{line}")]
