"""Settling the layout of lines, or of a lone column: one list, or several under titles."""

import re
from collections.abc import Sequence

from webgame.content.category_files.decoration import looks_numbered, without_numbering
from webgame.content.category_files.headings import bare, role_of, share_of_plurals, surely
from webgame.content.category_files.layouts import (
    TITLED,
    Settled,
    gap_groups,
    items_in,
    marked_title,
    runs_on,
)
from webgame.content.category_files.reading import Ambiguous, Layout
from webgame.content.category_files.table import TOP, Row, Table
from webgame.content.text import quoted

_RULE = re.compile(r"[-=_*~ ]{3,}")


def settle_lines(table: Table) -> Settled:
    chosen = table.source.choices.layout
    table = without_rules(_with_underlines_as_colons(table))
    if chosen not in (None, "rows") or not table.rows:
        return chosen or "list", table
    if not table.is_prose:
        table = _below_column_heading(table)
    rows = table.rows
    starts = (0, 1) if len(rows) > 2 else (0,)  # the file's own title may come first
    below_titles = next((at for at, row in enumerate(rows[:-1]) if not marked_title(row)), 0)
    for at in (below_titles, *starts):
        if lines := _as_titled_lines(rows[at:]):
            table.warn("each line was read as a title and its answers", rows[at], "list")
            return "across", table.from_row(at).of(lines)
    for at in starts:
        if rows and marked_title(rows[at]):
            return "blocks", table.from_row(at)
    groups = gap_groups(rows)
    groups = groups[len(groups[0]) == 1 :]
    if len(groups) > 1 and 4 * sum(map(_may_be_block, groups)) >= 3 * len(groups):
        if all(_stands_above_numbers(group) for group in groups):
            return "blocks", table
        if not chosen:
            cause = f"{quoted(groups[1][0].text)}, after a blank line, may be a title or an answer"
            raise _asking(table, cause, groups[1][0], "blocks", "list")
    for row in filter(marked_title, rows):
        cause = "was taken as an answer; to make it a title, put one above the first answer too"
        table.warn(f"{quoted(row.text)} {cause}", row)
    return _by_commas(_without_title(table)) if rows else ("list", table)


def _by_commas(table: Table) -> Settled:
    rows = table.rows
    lines = [items_in(row.text) or [""] for row in rows[:200]]
    split = [row for row, items in zip(rows, lines, strict=False) if len(items) > 1]
    is_wide = len(rows) > 1 and min(map(len, lines)) > 2 and rows[0].text[-1] not in ",;"
    if is_wide and max(share_of_plurals(each) for each in (lines[0], [i[0] for i in lines])) > 0.5:
        cause = "its commas may part titles and answers, or answers alone"
        raise _asking(table, cause, rows[0], "across", "columns", "commas", "list")
    if runs_on(rows):
        unless: tuple[Layout, ...] = ("list", "across") if is_wide else ("list",)
        table.warn("the commas were taken to part the answers", rows[0], *unless)
        return "commas", table
    if table.unsplit and 2 * sum(table.unsplit in row.text for row in rows) > len(rows):
        cause = f"each {table.unsplit!r} may part two columns, or be part of an answer"
        raise _asking(table, cause, rows[0], "list", "columns", "rows", "across")
    if split and (table.unsplit or is_wide or max(map(len, lines)) > 3):
        table.warn("each line was read as one answer", split[0], "commas")
    return "list", table


def _below_column_heading(table: Table) -> Table:
    """A sheet's lone column may be headed "Answer". Far down, that takes a gap above it."""
    rows, first = table.rows, table.rows[0].text
    for at, row in enumerate(rows[:TOP]):
        if surely("answer", row.text) and (at <= 1 or row.number > rows[at - 1].number + 1):
            return table.from_row(at)
    if role_of(first) in ("title", "answer"):
        table.warn(f"{quoted(first)} was taken as a heading", rows[0])
        return table.of(rows[1:])
    has_titles = len(gap_groups(rows)) > 1 or marked_title(rows[0])
    if not has_titles and bare(first) != bare(table.title):
        cause = f"one column was read as a list called {quoted(table.title)}"
        advice = f"if {quoted(first)} is its title, choose the columns layout"
        table.source.warn(f"{cause}; {advice}", "", "columns")
    return table


def _without_title(table: Table) -> Table:
    """Leave out a first line that is plainly not an answer; warn of one that may not be."""
    first, *rest = table.rows
    if surely("answer", first.text):
        return table.of(rest)
    if rest and (bare(first.text) == bare(table.title) != "" or _stands_above_numbers(table.rows)):
        cause = f"{quoted(first.text)} was taken as a heading, not an answer"
        table.warn(cause, first, "columns")
        return table.of(rest)
    if len(rest) > 2 and [len(group) for group in gap_groups(table.rows)] == [1, len(rest)]:
        cause = f"{quoted(first.text)} was taken as an answer; if it is a title, end it in a colon"
        table.warn(cause, first, "columns")
    return table


def _with_underlines_as_colons(table: Table) -> Table:
    """An underlined line with a gap above it is a title, unless it is the only one."""
    underlined = {
        group[0].number
        for group in gap_groups(table.rows)
        if group[1:] and _RULE.fullmatch(group[1].text) and not _RULE.fullmatch(group[0].text)
    }
    first = table.rows[0]
    if underlined <= {first.number} or not (first.number in underlined or marked_title(first)):
        return table
    return table.of(
        Row(row.number, {0: f"{row.text}:"}) if row.number in underlined else row
        for row in table.rows
    )


def without_rules(table: Table) -> Table:
    return table.of(row for row in table.rows if not _RULE.fullmatch(row.text))


def _asking(table: Table, cause: str, at: Row, *layouts: Layout) -> Ambiguous:
    likely = table.source.laid_out(*layouts)
    return table.source.doubt(f"{cause}; choose a layout", table.place(at), "layout", likely=likely)


def _as_titled_lines(rows: Sequence[Row]) -> list[Row]:
    """As in "Rivers: Thames, Severn". A list of "Star Trek: Voyager" and its like has no commas."""
    lines: list[tuple[int, list[str]]] = []
    lists = 0
    for row in rows:
        # On a line alone, "Jaws, Alien: Covenant, Heat" has no title.
        if (titled := TITLED.fullmatch(row.text)) and (len(rows) > 1 or "," not in titled[1]):
            lines.append((row.number, [row.text]))
            lists += len(items_in(titled[2])) > 1
        elif lines and lines[-1][1][-1].endswith(","):
            lines[-1][1].append(row.text)
        else:
            return []
    return [Row(n, {0: " ".join(parts)}) for n, parts in lines] if 2 * lists > len(lines) else []


def _may_be_block(rows: Sequence[Row]) -> bool:
    is_numbered = all(looks_numbered(row.text) for row in rows[:2])
    return (len(rows) > 2 or runs_on(rows[1:])) and not is_numbered


def _stands_above_numbers(rows: Sequence[Row]) -> bool:
    texts = [row.text for row in rows]
    first, *rest = (a != b for a, b in zip(texts, without_numbering(texts), strict=True))
    return not first and all(rest)
