"""Typed lines, or a lone column: one list, or several under titles."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import dropwhile, pairwise

from webgame.content.category_files import decoration
from webgame.content.category_files.headings import bare, role_of, surely
from webgame.content.category_files.limits import MAX_ANSWERS
from webgame.content.category_files.source import Entry, Layout
from webgame.content.category_files.table import TOP, CellTable, Rows, TableRow
from webgame.content.text import quoted

# "Rivers: Thames, Severn". In "1 - Elgar, Edward", the number is no title.
TITLED = re.compile(r"((?>\d{1,3} [-–—] |).{1,200}?)(?::(?!\d)| [-–—=] ) ?(.*)")
_TITLE = re.compile(
    r"#{1,6} (?!\d+\b(?!\. ))(.+)|(?:category|topic|title|sheet) ?\d*: (.+)"
    r"|round \d+(?::| [-–—]) (.+)|[-=~]{2,40} ?(\w.{0,200}?) ?[-=~]{2,40}|(.+):",
    re.IGNORECASE,
)
# Not the commas in "10,000 Maniacs" and "The Good, the Bad and the Ugly".
_COMMA = re.compile(r",(?!(?<=\d,)\d{3}\b| the [A-Z][^,]{0,60} and the [A-Z])")
_NEXT_ROUND = re.compile(r"round \d+", re.IGNORECASE)  # above the title of the next list
_PREAMBLE = 3  # lines about the file, above its titled lines
_SAMPLE = 200
_ASKED = re.compile(r"(.{1,200}\?) (?:[-–—=:] )?(.+)")


def read(table: CellTable) -> Iterable[Entry]:
    layout, (first, *rest) = table.source.choices.layout, table.rows
    if layout == "columns":
        return whole(replace(table, title=take_title(first), rows=rest))
    if layout == "across":
        return _titled(table)
    if layout == "blocks":
        return blocks(table)
    if layout == "notes":
        return map(with_note, blocks(table) if _title_rows(table.rows) else whole(table))
    below = _below_heading(table)
    rows, is_headed = below.rows, below is not table
    if not rows or (is_headed and not table.is_typed):
        return whole(below)
    if titled := titled_rows(rows):
        table = table.of(titled)
        _check_is_titled(table, otherwise="blocks" if marked_title(rows[0]) else "list")
        return _titled(table)
    titles = [row for row in _title_rows(rows) if row is not rows[-1]]
    if titles and titles[0] in rows[:2]:  # the file's own title may come first
        return blocks(below)
    unnumbered = (each for each in gap_groups(rows) if not all(map(decoration.is_item, each[:2])))
    titles += [each[0] for each in unnumbered if each[1:]][1:]
    titles += [each[0] for each in _under_capitals(rows)]
    if titles and not is_headed and not layout:
        cause = f"{quoted(titles[0].text)} may be a title or an answer"
        raise table.doubt(cause, titles[0], "blocks", "list")
    return _one_list(_below_title(below), may_ask=not layout)


def whole(table: CellTable) -> Iterator[Entry]:
    """Each cell is an answer."""
    for row in table.rows:
        if row.text.endswith(":"):
            table.warn("{} looks like a title, but is read as an answer", row)
        for cell in row.cells.values():
            yield from (Entry(table.title, text, row.place) for text in table.answers_in(cell))


def at_commas(table: CellTable) -> Iterator[Entry]:
    """Each item is an answer. Cells have been parted already."""
    is_parted = not table.is_one_column
    for entry in whole(table):
        for item in [entry.text] if is_parted else items_in(entry.text):
            yield entry._replace(text=item)


def with_note(entry: Entry) -> Entry:
    """ "Nile - The longest" and "Which is longest? Nile" are an answer and its note."""
    if found := _ASKED.fullmatch(entry.text):
        return entry._replace(text=found[2], note=found[1])
    if (found := TITLED.fullmatch(entry.text)) and found[2]:
        return entry._replace(text=found[1], note=found[2])
    return entry


def blocks(table: CellTable) -> Iterator[Entry]:
    """A title and its answers, parted from the next by its mark or else by a gap."""
    titles = {row.number for row in _title_rows(table.rows)}
    if len(titles) > 1 or any(row.number in titles for row in table.rows[:2]):
        below = list(dropwhile(lambda row: row.number not in titles, table.rows))
        groups = parted(below, lambda _, row: row.number in titles)
    elif len(groups := gap_groups(table.rows)) == 1:
        groups = _under_capitals(table.rows) or groups
    elif len(groups) % 2 == 0 and all(len(group) == 1 for group in groups[::2]):
        groups = [[*a, *b] for a, b in zip(groups[::2], groups[1::2], strict=True)]
    for first, *rest in groups:
        if rest and surely("answer", rest[0].text):
            rest.pop(0).take()
        if _signs_off(rest) or (rest[1:] and _NEXT_ROUND.fullmatch(rest[-1].text)):
            rest.pop()
        if rest:
            if not (marked_title(first) or table.source.choices.layout):
                table.warn("{} is read as a title", first, "list")
            elif _may_be_comment(first, table, is_lone=not groups[1:]):
                table.warn("{} is read as a title; if it is a comment, remove it", first)
            yield from _one_list(replace(table, title=take_title(first), rows=rest))


def _check_is_titled(table: CellTable, otherwise: Layout) -> None:
    """ "Seas: Baltic" may be a category, and "Star Trek: Voyager" an answer."""
    for rows in _unwrapped(table.rows):
        if not _has_list(text := " ".join(row.text for row in rows)):
            cause = f"{quoted(text)} may be an answer, or a title and its answer"
            raise table.doubt(cause, rows[0], "across", otherwise, "notes")
    cause = "each line such as {} is read as a title and its answers"
    table.warn(cause, table.rows[0], otherwise, "notes")


def _titled(table: CellTable) -> Iterator[Entry]:
    """Lines such as "Rivers: Thames, Severn"."""
    for rows in _unwrapped(table.rows):
        text = " ".join(row.take() for row in rows)
        titled = TITLED.fullmatch(text)
        title, *answers = [titled[1], *items_in(titled[2])] if titled else items_in(text) or [text]
        yield from (Entry(title, answer, rows[0].place) for answer in answers or [""])


def _one_list(table: CellTable, *, may_ask: bool = False) -> Iterator[Entry]:
    """Commas part the answers of a single line, and of lines that end in them."""
    first, last = table.rows[0], table.rows[-1]
    is_wrapped = first.text[-1] in ",;" and last.text[-1] not in ",;"
    is_lone = first is last and is_list(first.text) and not first.at(min(first.cells)).lines
    if table.is_one_column and (is_wrapped or is_lone):
        table.warn("the commas in {} are taken to part answers", first, "list")
        return at_commas(table)
    top = table.rows[:_SAMPLE] if table.is_typed else []
    lists = [row for row in top if is_list(row.text)]
    is_unsplit = table.unsplit and table.unsplit in first.text + last.text
    if may_ask and (is_unsplit or lists[:2] == [first, *top[1:2]]):
        cause = "each line may be one answer, or several"
        raise table.doubt(cause, first, "commas", "across", "columns", "list")
    if lists or (top and all(items_in(row.text)[1:] for row in top)):
        table.warn("{} is read as one answer, commas and all", (lists or top)[0], "commas")
    return whole(table)


def _below_heading(table: CellTable) -> CellTable:
    """A list may be headed "Answer". In a sheet that may be far down, with a gap above it."""
    rows = table.rows
    for at, row in enumerate(rows[: 1 if table.is_typed else TOP]):
        if surely("answer", row.text) and (at <= 1 or row.number > rows[at - 1].number + 1):
            row.take()
            return table.of(rows[at + 1 :])
    if not table.is_typed and role_of(rows[0].text) in ("title", "answer"):
        table.source.leave_out("{} is taken as a heading", rows[0].take(), place=rows[0].place)
        return table.of(rows[1:])
    return table


def _below_title(table: CellTable) -> CellTable:
    """Leave out a first line that is plainly not an answer; warn of one that may not be."""
    first, *rest = table.rows
    heads_items = not decoration.is_item(first, surely=False) and all(map(decoration.is_item, rest))
    heads_indented = all(row.indent > first.indent + 1 for row in rest) and len(rest) > 1
    if rest and (heads_items or heads_indented or bare(first.text) == bare(table.title) != ""):
        table.source.leave_out("{} is taken as a heading", first.take(), place=first.place)
        table.source.offer(layout=["blocks"])
        return table.of(rest)
    is_apart = len(rest) > 2 and list(map(len, gap_groups(table.rows))) == [1, len(rest)]
    if is_apart or (rest and not table.is_typed):
        table.warn("{} is read as an answer; if it is a title, end it in a colon", first, "blocks")
    return table


def _title_rows(rows: Rows) -> list[TableRow]:
    """Marked titles; or else plain lines, where all the others are indented or are items."""
    if marked := list(filter(marked_title, rows)):
        return marked
    groups = _under(rows, lambda row: row.indent <= rows[0].indent + 1)
    if not groups and any(map(decoration.is_item, rows[1:3])):
        groups = _under(rows, lambda row: not decoration.is_item(row, surely=False))
        groups = [] if groups and decoration.is_item(groups[0][0]) else groups
    return [each[0] for each in groups]


def _under_capitals(rows: Rows) -> list[Rows]:
    """Lines in capitals may be titles, but so may "ABBA" be an answer."""
    groups = _under(rows, lambda row: row.text.isupper()) if rows[0].text.isupper() else []
    return groups if all(each[2:] for each in groups) else []


def _under(rows: Rows, is_title: Callable[[TableRow], bool]) -> list[Rows]:
    """Two or more titles, each with its lines, below any title of the file's own; or nothing."""
    groups = parted(rows, lambda _, row: is_title(row))
    groups = groups[len(groups[0]) == 1 :]
    return groups if groups[1:] and all(each[1:] for each in groups) else []


def _may_be_comment(row: TableRow, table: CellTable, *, is_lone: bool) -> bool:
    """Outside Markdown, "#" begins remarks as often as titles."""
    is_marked = row.text.startswith("# ") and table.source.extension != ".md"
    return is_marked and bare(row.text) != bare(table.title) and (is_lone or row.text[2].islower())


def _signs_off(rows: Rows) -> bool:
    """Whether a line such as "Good luck!" stands apart below numbered or bulleted ones."""
    is_apart = len(rows) > 2 and rows[-1].number > rows[-2].number + 1
    return is_apart and not decoration.is_item(rows[-1]) and all(map(decoration.is_item, rows[:-1]))


def has_sections(rows: Rows) -> bool:
    return len(list(filter(marked_title, rows))) > 1


def marked_title(row: TableRow) -> str | None:
    """The title in "Rivers:", "# Rivers", "Category: Rivers" or "Round 2: Rivers"."""
    found = _TITLE.fullmatch(row.text) if len(row.cells) == 1 else None
    title = found and "".join(found.groups("")).rstrip(": ")
    return title if title and not surely("answer", title) else None


def take_title(row: TableRow) -> str:
    text = row.take()
    return marked_title(row) or text


def titled_rows(rows: Rows) -> Rows:
    """The rows below any heading, if they are such as "Rivers: Thames, Severn"."""
    below_titles = next((at for at, row in enumerate(rows) if not marked_title(row)), 0)
    for start in dict.fromkeys([below_titles, *range(1, min(_PREAMBLE + 1, len(rows) - 1))]):
        if not (found := TITLED.fullmatch(rows[start].text)):
            continue
        texts = [" ".join(row.text for row in each) for each in _unwrapped(rows[start:])]
        is_one_list = not texts[1:] and "," in found[1]  # "Jaws, Alien: Covenant, Heat"
        if not is_one_list and all(map(TITLED.fullmatch, texts)) and any(map(_has_list, texts)):
            return rows[start:]
    return []


def _has_list(line: str) -> bool:
    return (titled := TITLED.fullmatch(line)) is not None and len(items_in(titled[2])) > 1


def is_list(text: str) -> bool:
    """Two items may be "Elgar, Edward"."""
    return len(items_in(text)) > 2


def items_in(text: str) -> list[str]:
    """What lies between semicolons, or else commas, or else slashes or dots that stand alone."""
    parts = text.split(";", MAX_ANSWERS) if ";" in text else _COMMA.split(text, MAX_ANSWERS)
    parts = parts if parts[1:] else re.split(" [/•·] ", text, maxsplit=MAX_ANSWERS)
    items = [item for part in parts if (item := part.strip())]
    return [*items[:-1], items[-1].removeprefix("and ")] if items[1:] else items


def _unwrapped(rows: Rows) -> list[Rows]:
    """A line that ends in a comma runs on to the next, unless that has a title of its own."""
    return parted(rows, lambda above, row: above.text[-1] != "," or TITLED.fullmatch(row.text))


def gap_groups(rows: Rows) -> list[Rows]:
    """Mail may put a blank line after every line, so a gap is any that is wider than the least."""
    least = min((row.number - above.number for above, row in pairwise(rows)), default=1)
    return parted(rows, lambda above, row: row.number > above.number + least)


def parted(rows: Rows, is_break: Callable[[TableRow, TableRow], object]) -> list[Rows]:
    starts = [at for at, pair in enumerate(pairwise(rows), 1) if is_break(*pair)]
    return [rows[start:end] for start, end in pairwise([0, *starts, len(rows)]) if rows]
