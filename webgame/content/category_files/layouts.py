"""The named layouts. Each turns a table's rows into categories, and guesses nothing about which."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from webgame.content.category_files import headings, lines
from webgame.content.category_files.headings import bare, best_for, role_of, surely
from webgame.content.category_files.reading import Layout
from webgame.content.category_files.source import Draft
from webgame.content.category_files.table import Row, Table
from webgame.content.text import caseless, quoted


def _list(table: Table) -> Iterator[Draft]:
    yield _draft(table, table.title, table.rows)


def _commas(table: Table) -> Iterator[Draft]:
    yield _draft(table, table.title, table.rows, at_commas=True)


def _blocks(table: Table) -> Iterator[Draft]:
    is_chosen = table.source.choices.layout == "blocks"
    blocks = lines.parted(table.rows, lambda _, row: lines.marked_title(row))
    if not lines.marked_title(table.rows[0]) or (is_chosen and not blocks[1:]):
        blocks = lines.gap_groups(table.rows)
    for first, *rest in blocks:
        title = lines.marked_title(first) or first.text
        if not (rest := rest[1:] if rest and surely("answer", rest[0].text) else rest):
            table.warn(f"the heading {quoted(title)} has nothing under it", first)
            continue
        if not is_chosen:
            table.warn(f"{quoted(title)} was taken as a category's title", first)
        if lines.may_run_on(rest) and not lines.runs_on(rest):
            table.warn("this line was read as one answer; to part it, end it in a comma", rest[0])
        yield _draft(table, title, rest, at_commas=lines.runs_on(rest))


def _columns(table: Table) -> Iterable[Draft]:
    header, *body = table.rows
    if table.is_one_column:
        return [_draft(table, lines.marked_title(header) or header.text, body)]
    drafts = {
        column: Draft(table.source, title, f"{table.place(header)}, column {column + 1}")
        for column, title in header.cells.items()
    }
    for row in body:
        for column, text in row.cells.items():
            if column not in drafts:
                cause = f"{quoted(text)}, in column {column + 1}, has no heading"
                raise table.doubt(cause, row, "across", "list")
            drafts[column].add(text, f"{table.place(row)}, column {column + 1}")
    return drafts.values()


def _across(table: Table) -> Iterable[Draft]:
    header, body, names = table.rows[0], table.rows, dict[int, str]()
    if table.is_one_column:
        body = list(map(_with_title_apart, lines.unwrapped(body)))
    elif all(lines.TITLED.fullmatch(row.first) for row in body):
        body = list(map(_with_title_apart, body))
    elif headings.head_across(header.cells.values()) or role_of(header.first) == "title":
        names, body = header.cells, _below_headings(table)
    counted = {column for column, name in names.items() if headings.is_counted_answer(name)}
    others = {
        c: name for c, name in names.items() if c not in counted and role_of(name) != "accept"
    }
    titles = _chosen(table, table.source.choices.category_column) or best_for("title", others)
    titles += [column for column, name in others.items() if not role_of(name)]
    title = titles[0] if titles else min((min(row.cells) for row in body), default=0)
    left_out = {title, *(c for c, name in names.items() if role_of(name) not in (None, "answer"))}

    def answers_in(row: Row) -> list[str]:
        if counted:
            return [text for column, text in row.cells.items() if column in counted]
        cells = list(row.without(left_out).cells.values())
        return lines.items_in(cells[0]) if len(cells) == 1 else cells

    return _by_title(table.of(body), title, answers_in, others)


def _rows(table: Table) -> Iterable[Draft]:
    header, body = table.rows[0], _below_headings(table)
    title, answer = _main_columns(table)
    others = header.without({title, answer}).cells
    if not headings.names_a_role(header.cells.values()):
        if header.at(title) and any(row.at(title) == header.at(title) for row in body):
            body, others = table.rows, {}
        else:
            table.warn("this row was taken as the headings", header)
    last_column = max(*header.cells, answer, title or 0)
    if wider := next((row for row in body if max(row.cells) > last_column), None):
        cause = "there are more cells than headings; put an answer with a comma in quotes"
        raise table.doubt(cause, wider, "across")
    return _by_title(table.of(body), title, lambda row: [row.at(answer)], others)


READERS: dict[Layout, Callable[[Table], Iterable[Draft]]] = {
    "list": _list,
    "rows": _rows,
    "columns": _columns,
    "across": _across,
    "blocks": _blocks,
    "commas": _commas,
}


def _draft(table: Table, title: str, rows: lines.Rows, *, at_commas: bool = False) -> Draft:
    draft = Draft(table.source, title)
    for row in rows:
        for text in row.cells.values():
            for answer in lines.items_in(text) if at_commas else [text]:
                draft.add(answer.removeprefix("and ") if at_commas else answer, table.place(row))
    return draft


def _by_title(
    table: Table, column: int | None, answers_in: Callable[[Row], list[str]], others: dict[int, str]
) -> Iterable[Draft]:
    """Gather rows by their titles. `others` are the headings that may give themes and the like."""
    id_, theme, difficulty, accept = (
        next(iter(best_for(role, others)), None) for role in ("id", "theme", "difficulty", "accept")
    )
    drafts: dict[str, Draft] = {}
    ids = defaultdict(set)
    title, has_warned = (table.title, True) if column is None else ("", False)
    for row in table.rows:
        place, answers = table.place(row), answers_in(row)
        if not row.at(column) and not any(answers):
            continue
        if not (title := row.at(column) or title):
            raise table.source.refusal(f"{quoted(max(answers))} has no category", place)
        if not row.at(column) and not has_warned:
            table.warn("a blank category is read as the one above it", row)
            has_warned = True
        draft = drafts.setdefault(caseless(title), Draft(table.source, title, place))
        draft.describe(row.at(theme), row.at(difficulty), place)
        for answer in answers:
            draft.add(answer, place, tuple(filter(None, row.at(accept).split("|"))))
        if row.at(id_):
            ids[caseless(title)].add(row.at(id_))
    # An "id" column that differs within a category, or is all numbers, counts the rows.
    if all(len(given) == 1 and not min(given).isdecimal() for given in ids.values()):
        for key, given in ids.items():
            drafts[key].id = given.pop()
    return drafts.values()


def _with_title_apart(row: Row) -> Row:
    titled = lines.TITLED.fullmatch(row.first)
    parts = titled.groups() if titled else re.split(" ?[,;] ?", row.first, maxsplit=1)
    return Row(row.number, dict(enumerate([*parts, *list(row.cells.values())[1:]])))


def _below_headings(table: Table) -> list[Row]:
    """Joining two files leaves a second header among the rows."""
    header, *body = table.rows
    names = {column: bare(name) for column, name in header.cells.items()}
    return [row for row in body if any(bare(row.at(c)) != names[c] for c in names)]


def _main_columns(table: Table) -> tuple[int | None, int]:
    """The category column, if there is one, and the answer column."""
    choices, header = table.source.choices, table.rows[0]
    title, answer = _chosen(table, choices.category_column), _chosen(table, choices.answer_column)
    if title and title == answer:
        raise table.doubt("the category and answer columns must differ", header)
    free = header.without(title + answer).cells
    titles, answers = title or best_for("title", free), answer or best_for("answer", free)
    unknown = [name for name in free.values() if role_of(name) is None]
    has_title = title or (unknown and any(surely("title", name) for name in free.values()))
    if not answers and len(header.cells) == 2 and (choices.layout or has_title):
        titles = titles[:1] or [min(header.cells)]
        answers = list(header.without(titles).cells)
    if len(answers) != 1:
        cause = "it is not clear which column holds the answers"
        tied = list(map(header.at, answers)) or unknown
        raise table.doubt(cause, header, "across", "columns", answer_column=tied)
    if len(titles) > 1 or (not titles and unknown and not answer):
        cause = "it is not clear which column holds the category"
        tied = list(map(header.at, titles)) or unknown
        raise table.doubt(cause, header, category_column=tied, answer_column=[header.at(*answers)])
    return next(iter(titles), None), answers[0]


def _chosen(table: Table, choice: str | None) -> list[int]:
    """The one column that the user named or numbered, if they did."""
    if not choice:
        return []
    for same in (str.strip, bare):
        found = [c for c, name in table.rows[0].cells.items() if same(name) == same(choice)]
        if len(found) == 1:
            return found
    if re.fullmatch(r"\d{1,5}", choice) and any(int(choice) - 1 in r.cells for r in table.rows):
        return [int(choice) - 1]
    raise table.doubt(f"no one column is called {quoted(choice)}", table.rows[0])
