"""Settling a table's layout: by the user's choice, by its headings, or else by asking."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from webgame.content.category_files.decoration import (
    is_clue_for,
    unclued,
    undecorated,
    without_numbering,
)
from webgame.content.category_files.headings import head_across, role_of, share_of_plurals
from webgame.content.category_files.layouts import READERS, TITLED, Settled, names_a_role
from webgame.content.category_files.settling_lines import settle_lines, without_rules
from webgame.content.category_files.source import Draft
from webgame.content.category_files.table import TOP, Row, Table, is_labelled
from webgame.content.text import quoted


def table_drafts(table: Table) -> Iterator[Draft]:
    layout, table = _settled(table) if table.rows else ("list", table)
    drafts = list(READERS[layout](table)) if table.rows else []
    chosen = table.source.choices.layout
    if layout == "across" or chosen == "blocks":
        for draft, title in zip(drafts, without_numbering([d.title for d in drafts]), strict=True):
            draft.title = title
    for draft in map(undecorated, drafts):
        yield draft if chosen == "list" else unclued(draft)


def without_clues(table: Table) -> Table:
    """Leave out each column that mostly holds the consonants of the cell before or after it."""
    filled, clues = Counter[int](), Counter[int]()
    for row in table.rows[:TOP]:
        cells = [(column, text[:400]) for column, text in row.cells.items()]
        if len(cells) > 1:
            filled.update(row.cells.keys())
        pairs = [pair for a, b in pairwise(cells) for pair in ((a, b), (b, a))]
        clues.update({column for (column, clue), (_, text) in pairs if is_clue_for(clue, text)})
    found = {column for column, count in clues.items() if 2 * count >= filled[column]}
    if not found:
        return table
    table.warn("the ready-made clues are left out", table.rows[0])
    return table.of(row.without(found) if len(row.cells) > 1 else row for row in table.rows)


def without_row_numbers(table: Table) -> Table:
    """Leave out a first column that counts the rows from 0 or 1, with or without a heading."""
    for rows in (table.rows, table.rows[1:]):
        first = min(rows[0].cells) if rows else 0
        marks = [row.at(first).rstrip(".)") for row in rows]
        if len(rows) > 1 and any(marks == list(map(str, range(n, n + len(rows)))) for n in (0, 1)):
            return table.of(row.without({first}) for row in table.rows)
    return table


def _settled(table: Table) -> Settled:
    choices = table.source.choices
    has_chosen_columns = choices.category_column or choices.answer_column
    if choices.layout in ("list", "commas"):
        return choices.layout, without_rules(table)
    if not has_chosen_columns:
        table = without_clues(table)
    if choices.layout == "blocks" or table.is_one_column:
        return settle_lines(table)
    table = table.from_row(_header_index(table))
    header = table.rows[0]
    if not choices.layout and not choices.answer_column and head_across(header.cells.values()):
        return "across", table
    suggests_rows = has_chosen_columns or names_a_role(header)
    if choices.layout == "rows" or (suggests_rows and not choices.layout):
        return "rows", table
    table = table if has_chosen_columns else without_row_numbers(table)
    if table.is_one_column:
        return settle_lines(table)
    return (choices.layout, table) if choices.layout else _unlabelled(table)


def _header_index(table: Table) -> int:
    """The first row that is labelled, or else the first wide one below any title."""
    top, choices = table.rows[:TOP], table.source.choices
    labelled = [at for at, row in enumerate(top) if is_labelled(row.cells.values(), choices)]
    # A row such as "Saved on, 1 May" is parted by a gap from a wider table.
    wide = [
        at
        for at, (row, below) in enumerate(pairwise([*top, top[-1]]))
        if len(row.cells) > 1
        and not (below.number > row.number + 1 and len(below.cells) > len(row.cells))
    ]
    return (labelled or wide or [0])[0]


def _unlabelled(table: Table) -> Settled:
    """A table whose first row says nothing of its layout: it may be titles, or may be answers."""
    source, (header, *body) = table.source, table.rows
    firsts = [row.first for row in table.rows]
    if all(map(TITLED.fullmatch, firsts)) and _are_wide(table.rows):
        return "across", table
    if not body and len(header.cells) > 2:
        table.warn("its one row was read as a list of answers", header, "across")
        return "list", table
    if not body:
        raise source.refusal("there are no answers under this row", table.place(header))
    if _are_wide(table.rows) and all(map(_is_packed, table.rows)):
        down, along = share_of_plurals(firsts[1:]), share_of_plurals([*header.cells.values()][1:])
        is_odd = any(len(a.cells) < len(b.cells) for a, b in pairwise(table.rows))
        # Ask, unless the first row looks the more like titles or the shape is that of columns.
        if down >= along and along <= 0.5 and (down > 0.5 or is_odd or len(header.cells) > 3):
            cause = "its titles may be along the first row, or down the first column"
            raise table.unclear(cause, *source.laid_out("across", "columns"))
    asides = {column: name for column, name in header.cells.items() if role_of(name) == "aside"}
    for name in asides.values():
        table.warn(f"the column {quoted(name)} is left out", header)
    kept = table.of(row.without(asides) for row in table.rows)
    columns = defaultdict(list)
    for column, text in (cell for row in kept.rows for cell in row.cells.items()):
        columns[column].append(text)
    for title, *cells in (columns[column] for column in header.without(asides).cells):
        if sign := _unlike_a_category(title, cells):
            cause = f"it may have a row per answer, as the column {quoted(title)} {sign}"
            raise table.unclear(cause, *source.laid_out("rows", "columns", "across"))
    # Lists seldom come out the same length; a table of countries and capitals always does.
    is_even = len(columns) > 1 and len(set(map(len, columns.values()))) == 1
    if is_even or _are_wide(kept.rows):
        cause = "each column was read as a category, with its title in this row"
        table.warn(cause, header, "across" if _are_wide(kept.rows) else "rows")
    return "columns", kept


def _unlike_a_category(title: str, cells: list[str]) -> str | None:
    if role_of(title) not in (None, "answer"):
        return "does not look like a category"
    if cells and all(re.fullmatch(r"[-\d.,:/%£$€ ]+", cell) for cell in cells):
        return "holds only numbers"
    return "repeats itself" if cells and 4 * len({title, *cells}) <= 3 * len(cells) + 3 else None


def _are_wide(rows: Sequence[Row]) -> bool:
    return 2 * sum(len(row.cells) > 2 for row in rows) > len(rows)


def _is_packed(row: Row) -> bool:
    return max(row.cells) - min(row.cells) < len(row.cells)
