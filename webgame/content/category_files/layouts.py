"""A table's answers, by the layout that the user chose or that the table itself shows.

Headings, marked titles, ready-made clues or a single column show it. Otherwise the reader asks.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from webgame.content.category_files import decoration, grids, lines
from webgame.content.category_files.source import Entry, Source
from webgame.content.category_files.table import TOP, CellTable

_RULE = re.compile(r"[-=_*~ :]{3,}|[,; ]+")


def table_entries(table: CellTable) -> Iterator[Entry]:
    source, layout = table.source, table.source.choices.layout
    table = _without_markup(table)
    if layout == "list" or not table.rows:
        return undecorated(source, lines.whole(table), as_typed=True)
    entries = lines.at_commas(table) if layout == "commas" else grids.read(table)
    # In a cell under a heading, "2. Bundesliga" is the whole title.
    entries = undecorated(source, entries, titles_too=not table.header)
    is_lines = table.is_one_column and layout in (None, "blocks", "rows")
    return _checked_for_parts(source, entries) if is_lines else entries


def undecorated(
    source: Source, entries: Iterable[Entry], *, as_typed: bool = False, titles_too: bool = False
) -> Iterator[Entry]:
    """The entries, without the numbers, clues and quotes that stand beside their answers."""
    groups = source.by_category(entries)
    heads = [Entry("", group[0].title, group[0].place) for group in groups]
    if titles_too and heads[1:]:
        heads = decoration.unnumbered(source, heads, must_count_up=True)
    for head, group in zip(heads, groups, strict=True):
        if head.text != group[0].title:
            group = [entry._replace(title=head.text) for entry in group]
        yield from (entry for entry in group if not entry.text)
        answers = decoration.unnumbered(source, [entry for entry in group if entry.text])
        yield from answers if as_typed else decoration.unquoted(decoration.unclued(source, answers))


def _checked_for_parts(source: Source, entries: Iterator[Entry]) -> Iterator[Entry]:
    """ "Nile - The longest" is an answer and its note, but "Queen - Innuendo" may be an answer."""
    top = list(islice(entries, TOP))
    parted = [entry for entry in top if lines.with_note(entry) is not entry]
    if parted[1:] and 2 * len(parted) > len(top):
        cause = "{} is read whole, though it may be an answer and its note"
        source.warn(cause, parted[0].text, place=parted[0].place)
        source.offer(layout=["notes"])
    yield from chain(top, entries)


def _without_markup(table: CellTable) -> CellTable:
    """A title that was underlined, or in bold, ends in a colon instead."""
    rules = {row.number for row in table.rows if _RULE.fullmatch(row.text) and row.take()}
    lone = [row for row in table.rows if len(row.cells) == 1]
    titles = {row.number for row in lone if decoration.EMPHASIS.fullmatch(row.text)}
    if 2 * len(titles) > len(table.rows):  # it is the answers that are in bold
        titles = set()
    tops = [group[0] for group in lines.gap_groups(table.rows) if len(group[0].cells) == 1]
    underlined = {row.number for row in tops if row.number + 1 in rules} - rules
    # A lone one is the file's own title, unless others are marked in another way.
    if len(underlined) > 1 or (underlined and lines.marked_title(table.rows[0])):
        titles |= underlined
    decoration.remove_markup(table)
    return table.of(
        table.retyped(row, f"{lines.marked_title(row) or row.text}:")
        if row.number in titles and table.source.choices.layout != "list"
        else row
        for row in table.rows
        if row.number not in rules
    )
