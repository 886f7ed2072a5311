"""Tables of several columns: finding what each column holds, and reading them by row or column."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, get_args

from webgame.content.category_files import decoration, headings, lines
from webgame.content.category_files.headings import Label, Role, bare, best_for, role_of, surely
from webgame.content.category_files.ledger import Cell
from webgame.content.category_files.source import Ambiguous, Entry, Layout
from webgame.content.category_files.table import TOP, CellTable, TableRow
from webgame.content.text import caseless, listed, quoted

Clues = dict[int, int]  # each column of ready-made clues, with that of their answers

_BESIDE: tuple[Role, ...] = ("id", "accept", "note")
_FIGURE = re.compile(r"[-\d.,:/%£$€ ]+")


def read(table: CellTable) -> Iterable[Entry]:
    choices = table.source.choices
    if table.is_one_column and not choices.has_columns:
        return lines.read(table)
    clues = decoration.clue_columns(table)
    if choices.layout not in ("columns", "blocks"):
        if header := table.header or _likely_header(table, clues):
            return _by_headings(_below(header, table), clues)
        if choices.has_columns:
            return _by_headings(table, clues)
    table = decoration.without_clues(decoration.without_row_numbers(table), clues)
    if table.is_one_column:
        return lines.read(table) if table.rows else ()
    if choices.layout == "blocks":
        return lines.blocks(table)
    table, proven = table.of(table.rows[_first_wide(table) :]), set(clues.values())
    layout, (title, *rest) = choices.layout or _shown_layout(table, proven), table.columns
    if layout == "columns":
        return _by_columns(table)
    if layout == "notes":
        names = dict(
            zip(reversed([title, *rest[:2]]), ("Note", "Answer", "Category"), strict=False)
        )
        return _by_headings(replace(table, names=names), {})
    if layout == "rows" and rest[1:] and not proven:
        raise _unclear(table, "it is not clear which column holds the answers", "across")
    if proven and not table.rows[0].is_item:  # headings, in words that are not known
        table = table.of(table.rows[1:])
    return _by_rows(table, title, sorted(proven - {title}) or rest)


def _first_wide(table: CellTable) -> int:
    """Below any title. A row such as "Saved on, 1 May" is parted by a gap from a wider table."""
    for at, (row, below) in enumerate(pairwise([*table.rows[:TOP], table.rows[:TOP][-1]])):
        is_apart = below.number > row.number + 1 and len(below.cells) > len(row.cells)
        if len(row.cells) > 1 and not is_apart:
            return at
    return 0


def _likely_header(table: CellTable, clues: Clues) -> TableRow | None:
    first = table.rows[_first_wide(table)]
    names = first.without(clues).names.values()
    # "Set" may head a column. In a row for each category, it is more likely an answer.
    has_title = table.source.choices.layout != "across" and "title" in map(role_of, names)
    if decoration.has_clue(first, clues) or not (has_title or headings.may_be_labels(names)):
        return None
    if clues and first.cells.keys() <= {*clues, *clues.values()}:
        return None  # "Rivers, Answer" may be a title
    if not all(map(role_of, names)):
        table.warn("{} is read as the headings", first)
    return first


def _below(header: TableRow, table: CellTable) -> CellTable:
    """The rows under some headings. Joining two files, or two rounds, repeats the headings."""
    names, body = header.names, []
    labels = {column: bare(name) for column, name in names.items()}
    has_titles = lines.has_sections(table.rows)
    for row in table.rows:
        if len(row.cells) == len(labels) and all(bare(row.at(c).text) == labels[c] for c in labels):
            row.take()
        elif row.number > header.number or (has_titles and lines.marked_title(row)):
            body.append(row)
            for column, cell in row.cells.items() if len(row.cells) > 1 else ():
                cell.heading = names.get(column, "")
    return replace(table, rows=body, names=names)


def _shown_layout(table: CellTable, proven: set[int]) -> Layout:
    """`proven` are the columns that have their clues beside them."""
    header, columns = table.rows[0], table.columns
    first, *rest = columns
    if all(cell.text.endswith(":") for cell in header.cells.values()):
        return "columns"
    if all(cell.text.endswith(":") for cell in columns[first]):
        return "across"
    if first not in proven and rest[0] in proven:
        return "across"
    if proven == columns.keys() and not header.is_item:
        return "columns"
    if not _hangs_from_top(table):
        raise _which_way(table)
    cause = "its columns are of unlike lengths, so each is read as a category, such as {}"
    table.source.warn(cause, header.at(first).text, place=header.place)
    table.source.offer(layout=["across" if rest[1:] else "notes"])
    return "columns"


def _which_way(table: CellTable) -> Ambiguous:
    (header, *body), columns = table.rows, list(table.columns)
    narrow = [] if columns[3:] else columns
    layouts: list[Layout] = ["across", "columns", "commas"] if columns[2:] else ["rows", "columns"]
    if narrow:
        layouts.append("notes")
    if any(len(row.cells) == 1 for row in body):
        layouts.append("blocks")
    cause = "it has no headings to say which way it runs"
    doubt = _unclear(table, cause, *layouts, answers=narrow)
    # If titles repeat down the first column, a row that differs may be headings in other words.
    top, *below = (row.at(columns[0]).text for row in table.rows)
    if len(set(below)) < len(below):
        names = [str(c + 1) if top in below else header.at(c).text for c in columns[:2]]
        pair = replace(table.source.choices, category_column=names[0], answer_column=names[1])
        doubt.likely = (*doubt.likely, pair) if top in below else (pair, *doubt.likely)
    return doubt


def _hangs_from_top(table: CellTable) -> bool:
    """Whether it is unbroken columns of unlike lengths, so that some row cannot be a category."""
    columns, rows = table.columns, table.rows
    for column, cells in columns.items():
        is_unbroken = rows[len(cells) - 1].at(column) is cells[-1]
        if not is_unbroken or _are_figures(cells[1:]) or len({c.text for c in cells}) < len(cells):
            return False
    order = list(columns)
    has_hole = any(list(row.cells) != order[: len(row.cells)] for row in rows)
    is_ragged = has_hole or (len(order) == 2 and len(rows[-1].cells) == 1)
    return is_ragged and rows[-1].number - rows[-2].number == 1  # or the last may be a footer


def _by_headings(table: CellTable, clues: Clues) -> Iterator[Entry]:
    """Read the columns that the user's choices, the headings and the clues point to."""
    choices, columns = table.source.choices, table.columns
    titles, chosen = _chosen(table, choices.category_column), _chosen(table, choices.answer_column)
    if titles and titles == chosen:
        raise _unclear(table, "the category and answer columns must differ")
    free = sorted({*table.names, *columns} - {*titles, *chosen, *clues})
    names = {column: table.names.get(column, "") for column in free}
    words = {c: name for c, name in names.items() if not _are_figures(columns.get(c, ()))}
    titles = titles or [c for c in names if surely("title", names[c])] or best_for("title", words)
    # A wall calls its answers "Clue 1" and so on.
    stem: Role = "clue" if titles and not (clues or best_for("answer", names)) else "answer"
    counted = [column for column, name in names.items() if headings.is_counted(stem, name)]
    if is_across := not chosen and (choices.layout == "across" or len(counted) > 1):
        unknown = [column for column, name in words.items() if role_of(name) in headings.TITLE_LIKE]
        titles = titles or ([c for c in unknown if c < counted[0]] if counted else unknown[:1])
        answers = _answers_across(table, names, counted, titles)
    else:
        answers = chosen or _answers_down(table, names, words, clues, titles)
    if not (titles or chosen or is_across or lines.has_sections(table.rows)):
        maybe = [c for c in words if c not in answers and role_of(names[c]) in headings.TITLE_LIKE]
        maybe = [c for c in maybe if not role_of(names[c]) or len({e.text for e in columns[c]}) > 1]
        if maybe := [column for column in maybe if names[column] or column < answers[0]]:
            cause = "it is not clear which column holds the category"
            raise _unclear(table, cause, "columns", titles=maybe, answers=answers)
        if (name := names[answers[0]]) and not (role_of(name) or clues):
            table = replace(table, title=name)  # "No, Rivers"
    if titles[1:]:
        raise _unclear(table, "it is not clear which column holds the category", titles=titles)
    if chosen and not table.names:
        first, *_ = columns[chosen[0]]
        cause = "{} is read as an answer; if it is a heading, choose its column by that name"
        table.source.warn(cause, first.text, place=first.place)
        table.source.offer(answer_column=[first.text])
    return _by_rows(table, next(iter(titles or best_for("title", names)), None), answers)


def _answers_down(
    table: CellTable, names: dict[int, str], words: Iterable[int], clues: Clues, titles: list[int]
) -> list[int]:
    """The column of a table that has a row for each answer. Only clues can show several."""
    layout, proven = table.source.choices.layout, [c for c in clues.values() if c in names]
    answers = best_for("answer", names) or proven
    # Beside "Category", one other column is the answers. Beside "Name", it may be anything.
    if not answers and (layout or all(surely("title", names[c]) for c in titles if c in names)):
        answers = [column for column in words if not role_of(names[column])]
        if answers:  # "Name" may be the answers too
            answers += [c for c in words if role_of(names[c]) == "title" and c not in titles]
    if not answers or (answers[1:] and not (titles and answers == proven)):
        cause = "it is not clear which column holds the answers"
        raise _unclear(table, cause, "across", "columns", answers=answers or list(words))
    last = max(*table.names, *answers, 0)
    if table.names and not layout and (wider := [r for r in table.rows if max(r.cells) > last]):
        cause = "there are more cells than headings, so an answer with a comma may need quotes"
        raise table.doubt(cause, wider[0], "across", "rows")
    return answers


def _answers_across(
    table: CellTable, names: dict[int, str], counted: list[int], titles: list[int]
) -> list[int]:
    """The columns headed as answers, and those after them that are headed as nothing else."""
    is_chosen, answers = table.source.choices.layout == "across", []
    last = max(names, default=0)  # the title may come after its answers
    start = min(counted or [column for column in titles if column < last] or [-1])
    for column, name in names.items():
        if column in counted or role_of(name) == "answer":
            answers.append(column)
        elif column > start and column not in titles and not role_of(name):
            if is_chosen or headings.is_spare(name):
                answers.append(column)
            else:
                table.source.offer(layout=["across"])
    return answers


def _chosen(table: CellTable, choice: str | None) -> list[int]:
    """The one column that the user named or numbered, if they did."""
    if not choice:
        return []
    for same in (str.strip, bare):
        if len(found := [c for c, name in table.names.items() if same(name) == same(choice)]) == 1:
            return found
    if re.fullmatch(r"\d{1,5}", choice) and int(choice) - 1 in table.columns:
        return [int(choice) - 1]
    raise _unclear(table, f"no one column is called {quoted(choice)}")


def _unclear(
    table: CellTable,
    cause: str,
    *layouts: Layout,
    titles: Sequence[int] = (),
    answers: Sequence[int] = (),
) -> Ambiguous:
    """Offer some layouts, and the columns that may hold the titles or the answers."""
    names = list(table.names.values())

    def called(column: int) -> str:
        return name if names.count(name := table.names.get(column, "")) == 1 else str(column + 1)

    cause += f". The columns are {listed(names)}" if names else ""
    ways = {"category_column": map(called, titles[:6]), "answer_column": map(called, answers[:6])}
    cause += ". Choose a layout, or the columns to read"
    place = "" if names or not table.rows else table.rows[0].place
    return table.source.doubt(cause, place, names, layout=layouts, **ways)


def _by_rows(table: CellTable, title_column: int | None, columns: list[int]) -> Iterator[Entry]:
    """The other columns may give notes, themes and the like."""
    wanted = set(columns)
    others = {c: name for c, name in table.names.items() if c != title_column and c not in wanted}
    labels = {role: column for role in get_args(Label) for column in best_for(role, others)[:1]}
    id_, accept, note = (next(iter(best_for(role, others)), None) for role in _BESIDE)
    titled = list(_titled(table, title_column, wanted))
    # An "id" column that differs within a category, or holds numbers, counts the rows.
    given = {(caseless(title), row.at(id_).text) for title, row in titled if row.at(id_)}
    if len(ids := dict(given)) < len(given) or any(map(str.isdecimal, ids.values())):
        ids, id_ = {}, None
    has_a_row_each = title_column is not None and len(dict(titled)) == len(titled)
    are_lists = has_a_row_each and len(columns) == 1 and _holds_lists(table, columns[0])
    for title, row in titled:
        cells = (cell for column, cell in row.cells.items() if column in wanted)
        answers = [text for cell in cells for text in table.answers_in(cell)]
        answers = lines.items_in(answers[0]) if len(answers) == 1 and are_lists else answers
        row.at(id_).take()
        about: dict[str, Any] = {name: row.at(column).take() for name, column in labels.items()}
        head = Entry(title, "", row.place, id=ids.get(caseless(title), "") if ids else "")
        if len(answers) == 1:  # or there is no telling whose they are
            forms = tuple(filter(None, "|".join(row.at(accept).take_lines()).split("|")))
            head = head._replace(forms=forms, note=row.at(note).take())
        yield from (head._replace(text=answer, **about) for answer in answers or [""])


def _titled(
    table: CellTable, column: int | None, answers: set[int]
) -> Iterator[tuple[str, TableRow]]:
    """Each row under its title: its own, that of a row above, or else the table's."""
    title = table.title if column is None else ""
    has_titles = column is None and lines.has_sections(table.rows)
    for row in table.rows:
        if has_titles and lines.marked_title(row):
            yield (title := lines.take_title(row)), row.without(row.cells)
        elif own := row.at(column).take():
            yield (title := own.rstrip(": ") or own), row
        elif not answers.isdisjoint(row.cells):
            if not title:
                raise table.source.refusal(f"{quoted(row.text)} has no category", row.place)
            if column is not None:
                table.source.warn("a blank category is read as the one above it")
            yield title, row


def _holds_lists(table: CellTable, column: int) -> bool:
    """Whether each category's one cell has its answers between commas."""
    layout, cells = table.source.choices.layout, table.columns.get(column, [])
    full = next((cell for cell in cells if not cell.lines and lines.is_list(cell.text)), None)
    if layout == "rows" or not full:
        return False
    if not layout:
        cause = f"{quoted(full.text)} may be one answer, or several; choose a layout"
        raise table.source.doubt(cause, full.place, layout=("across", "rows"))
    table.source.warn("the commas in {} are taken to part answers", full.text)
    return True


def _by_columns(table: CellTable) -> Iterator[Entry]:
    header = table.header or table.rows[0]
    for column, (top, *cells) in table.of(table.rows[table.rows.index(header) :]).columns.items():
        if top is not header.at(column):
            cause = f"{quoted(top.text)}, in column {column + 1}, has no heading"
            raise table.doubt(cause, header, "across", "commas")
        if role_of(title := top.take().rstrip(": ") or top.text) in ("note", "clue", "aside"):
            texts = [title, *(cell.take() for cell in cells)]
            table.source.leave_out("the column {} is no category", title, holding=texts)
        else:
            yield Entry(title, "", top.place)
            yield from (Entry(title, text, c.place) for c in cells for text in table.answers_in(c))


def _are_figures(cells: Iterable[Cell]) -> bool:
    return all(_FIGURE.fullmatch(cell.text) for cell in cells)
