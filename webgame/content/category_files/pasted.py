r"""The admin's text box: one category, with each answer's other accepted forms after "|".

A backslash keeps the bar or backslash after it. One at the start of any line says that every line
is an answer, and keeps that line's number.
"""

import re
from contextlib import suppress

from webgame.content.category_files import decoration, lines
from webgame.content.category_files.checks import finish
from webgame.content.category_files.headings import names_a_role
from webgame.content.category_files.layouts import READERS
from webgame.content.category_files.limits import MAX_COLUMNS
from webgame.content.category_files.reading import Ambiguous, Choices, Layout, Reading, Unreadable
from webgame.content.category_files.settling import table_drafts
from webgame.content.category_files.source import Draft, Entry, Source
from webgame.content.category_files.table import Row, Table
from webgame.content.category_files.text_files import lines_of
from webgame.content.text import listed, tidy
from webgame.engine.vowels.category import Category

_FORM = re.compile(r"\|((?:\\.?|[^\\|])*+)")
_ESCAPE = re.compile(r"\\([\\|])|^\\")
_ONE_AT_A_TIME = "paste one at a time, or upload a file"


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
    source.check_size(len(text))
    labels = id or "", theme or "", difficulty or ""
    return finish(source, [Draft(source, display, "", *labels, entries=_entries(source, text))])


def as_pasted(category: Category) -> str:
    """The text that `read_pasted` reads as exactly these answers and accepted forms."""
    meant = [(answer, *category.accept.get(answer, ())) for answer in category.answers]
    typed = [" | ".join(re.sub(r"[\\|]", r"\\\g<0>", form) for form in forms) for forms in meant]
    text = "\n".join(
        f"\\{line}" if line != plain or decoration.looks_numbered(line) else line
        for line, plain in zip(typed, decoration.without_numbering(typed), strict=True)
    )
    with suppress(Unreadable):
        if [(each.text, *each.forms) for each in _entries(Source(""), text)] == meant:
            return text
    return f"\\{text}"


def _entries(source: Source, text: str) -> list[Entry]:
    draft = _one_draft(_as_table(source, text))
    split = ((each, _forms(each.text)) for each in draft.entries)
    return [Entry(forms[0], each.place, (*forms[1:], *each.forms)) for each, forms in split]


def _one_draft(table: Table) -> Draft:
    """The box cannot ask, so a doubt is settled by there being one category."""
    layout: Layout = "list"
    if any(row.text.startswith("\\") for row in table.rows):
        return decoration.undecorated(*READERS[layout](table))
    if titled := lines.titled_lines(table.rows)[1:]:
        cause = f"each line was read as one answer; if each is a category, {_ONE_AT_A_TIME}"
        table.warn(cause, titled[0])
        return decoration.undecorated(*READERS[layout](table))
    try:
        drafts = list(table_drafts(table)) or [Draft(table.source, "")]
    except Ambiguous as doubt:
        if doubt.columns:
            raise table.source.refusal('head its columns "Answer" and "Accept"') from doubt
        if Choices("commas") in doubt.likely:
            layout = "commas"
            cause = "commas part the answers; to keep them, begin the list with a backslash"
            table.warn(cause, table.rows[0])
        return decoration.unclued(decoration.undecorated(*READERS[layout](table)))
    _check_is_one(table, [draft.title for draft in drafts])
    return drafts[0]


def _as_table(source: Source, text: str) -> Table:
    """Without headings, the cells beside an answer are its other forms."""
    table = Table(source, "the answers", expects_heading=False)
    table = table.of(_row(number, line) for number, line in lines_of(source, text))
    if table.is_one_column or names_a_role(table.rows[0].cells.values()):
        return table
    table = decoration.without_row_numbers(decoration.without_clue_columns(table))
    titles = list(dict.fromkeys(row.first for row in table.rows))
    if 2 * len(titles) <= len(table.rows) and all(len(row.cells) > 1 for row in table.rows):
        _check_is_one(table, titles)
        source.warn(f"the first column, {listed(titles)}, is left out")
        table = table.of(row.without({min(row.cells)}) for row in table.rows)
    if not table.is_one_column:
        source.warn("the first column was read as the answers, and the rest as their other forms")
    return table.of(Row(row.number, {0: "|".join(row.cells.values())}) for row in table.rows)


def _row(number: int, line: str) -> Row:
    cells = [tidy(cell) for cell in line.split("\t", MAX_COLUMNS)]
    if decoration.looks_numbered(f"{cells[0]} x"):  # a word processor puts a tab after each number
        cells[:2] = [" ".join(cells[:2]).strip()]
    return Row(number, {column: text for column, text in enumerate(cells) if text})


def _check_is_one(table: Table, titles: list[str]) -> None:
    if len(titles) > 1:
        raise table.source.refusal(f"it holds {listed(titles)}; {_ONE_AT_A_TIME}")


def _forms(line: str) -> list[str]:
    return [_ESCAPE.sub(r"\1", form.strip()) for form in _FORM.findall(f"|{line}")]
