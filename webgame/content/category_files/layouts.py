"""The named layouts. Each turns a table's rows into categories, and guesses nothing about which."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from webgame.content.category_files.headings import (
    Role,
    bare,
    best_for,
    head_across,
    is_counted_answer,
    role_of,
    surely,
)
from webgame.content.category_files.limits import MAX_ANSWERS
from webgame.content.category_files.reading import Layout
from webgame.content.category_files.source import Draft
from webgame.content.category_files.table import Row, Table
from webgame.content.text import caseless, quoted

Settled = tuple[Layout, Table]  # a layout, and the rows that it is to read

_TITLE = re.compile(r"#{1,6} (?!\d+\b)(.+)|(?:category|topic|title) ?\d*: (.+)|(.+):", re.I)
TITLED = re.compile(r"(.{1,200}?)(?::(?!\d)| [-–—=] ) ?(.*)")  # Rivers: Thames, Severn
_EXTRAS: tuple[Role, ...] = ("id", "theme", "difficulty", "accept")


def items_in(text: str) -> list[str]:
    """What lies between semicolons, or else commas. "10,000 Maniacs" is one item."""
    parts = re.split(";" if ";" in text else r",(?!(?<=\d,)\d{3}\b)", text, maxsplit=MAX_ANSWERS)
    return [item for part in parts if (item := part.strip())]


def runs_on(rows: Sequence[Row]) -> bool:
    """Whether commas part the answers. "Bach, Johann Sebastian" on each line does not."""
    counts = [len(items_in(row.text)) for row in rows[:200]]
    if counts and counts[0] > 1 and rows[0].text[-1] in ",;" and rows[-1].text[-1] not in ",;":
        return True
    is_ragged = len(counts) < 3 or len(set(counts)) > 1
    return bool(counts) and min(counts[:-1] or counts) > 2 and counts[-1] > 1 and is_ragged


def marked_title(row: Row) -> str | None:
    """The title in "Rivers:", "# Rivers" or "Category: Rivers"."""
    found = _TITLE.fullmatch(row.text)
    title = found and "".join(found.groups("")).rstrip(": ")
    return title if title and not surely("answer", title) else None


def gap_groups(rows: Sequence[Row]) -> list[Sequence[Row]]:
    starts = [at for at, (a, b) in enumerate(pairwise(rows), 1) if b.number > a.number + 1]
    return [rows[start:end] for start, end in pairwise([0, *starts, len(rows)])]


def names_a_role(header: Row) -> bool:
    """Whether a header speaks of answers or their titles. "Words" alone may be a category."""
    return any(role_of(name) == "title" or surely("answer", name) for name in header.cells.values())


def _list(table: Table) -> Iterator[Draft]:
    yield _draft(table, table.title, table.rows, at_commas=False)


def _commas(table: Table) -> Iterator[Draft]:
    yield _draft(table, table.title, table.rows, at_commas=True)


def _blocks(table: Table) -> Iterator[Draft]:
    rows = table.rows
    starts = [at for at, row in enumerate(rows) if marked_title(row)]
    is_marked = starts[:1] == [0] and (len(starts) > 1 or not table.source.choices.layout)
    marked = [rows[start:end] for start, end in pairwise([*starts, len(rows)])]
    for first, *rest in marked if is_marked else gap_groups(rows):
        title, place = marked_title(first) or first.text, table.place(first)
        if rest := [row for row in rest if row is not rest[0] or not surely("answer", row.text)]:
            if not table.source.choices.layout:
                table.source.warn(f"{quoted(title)} was taken as a category's title", place)
            yield _draft(table, title, rest, at_commas=runs_on(rest))
        else:
            table.source.warn(f"the heading {quoted(title)} has nothing under it", place)


def _columns(table: Table) -> Iterator[Draft]:
    header, *body = table.rows
    drafts = {
        column: Draft(table.source, title, f"{table.place(header)}, column {column + 1}")
        for column, title in header.cells.items()
    }
    if table.is_one_column:
        yield _draft(table, marked_title(header) or header.text, body, at_commas=False)
        return
    for row in body:
        for column, text in row.cells.items():
            if column not in drafts:
                cause = f"{quoted(text)}, in column {column + 1}, has no heading"
                raise table.unclear(cause, *table.source.laid_out("across", "list"), at=row)
            drafts[column].add(text, f"{table.place(row)}, column {column + 1}")
    yield from drafts.values()


def _across(table: Table) -> Iterator[Draft]:
    rows, names = table.rows, dict[int, str]()
    if head_across(rows[0].cells.values()) or role_of(rows[0].first) == "title":
        names, rows = rows[0].cells, _below_headings(table)
    counted = {column for column, name in names.items() if is_counted_answer(name)}
    known = {column for column, name in names.items() if role_of(name) not in (None, "answer")}
    others = names.keys() - counted if counted else known
    titles = best_for("title", names) or sorted(c for c in others if not role_of(names[c]))
    chosen = _chosen(table, table.source.choices.category_column)
    column = next(iter(titles), min(min(r.cells) for r in table.rows)) if chosen is None else chosen
    has_signs = all(TITLED.fullmatch(row.at(column)) for row in rows)
    extras, not_answers = _extras(names), {column, *others}
    for row in rows:
        title, place = row.at(column), table.place(row)
        answers = list(row.without(not_answers).cells.values())
        if not names and (titled := TITLED.fullmatch(title)) and (has_signs or not answers):
            title, answers = titled[1], [titled[2], *answers]
        elif not names and not answers:
            title, *answers = items_in(title) or [""]
        draft = Draft(table.source, title, place)
        _describe(draft, row, extras, place)
        for answer in items_in(answers[0]) if len(answers) == 1 and not counted else answers:
            draft.add(answer, place)
        yield draft


def _rows(table: Table) -> Iterable[Draft]:
    source, header, body = table.source, table.rows[0], _below_headings(table)
    category, answer = _main_columns(table)
    extras = {r: c for r, c in _extras(header.cells).items() if c not in (category, answer)}
    if not names_a_role(header):
        if header.at(category) and any(row.at(category) == header.at(category) for row in body):
            body, extras = table.rows, {}
        else:
            table.warn("this row was taken as the headings", header)
    last_column = max(*header.cells, answer, category or 0)
    drafts: dict[str, Draft] = {}
    ids = defaultdict(set)
    title, has_warned = (table.title, True) if category is None else ("", False)
    for row in body:
        place = table.place(row)
        if max(row.cells) > last_column:
            cause = "there are more cells than headings; put an answer with a comma in quotes"
            raise table.unclear(cause, *source.laid_out("across"), at=row)
        if not row.at(answer) and not row.at(category):
            continue
        if not (title := row.at(category) or title):
            raise source.refusal(f"{quoted(row.at(answer))} has no category", place)
        if not row.at(category) and not has_warned:
            source.warn("a blank category is read as the one above it", place)
            has_warned = True
        draft = drafts.setdefault(caseless(title), Draft(source, title, place))
        forms = row.at(extras.get("accept"))
        draft.add(row.at(answer), place, tuple(forms.split("|")) if forms else ())
        _describe(draft, row, extras, place)
        if id_ := row.at(extras.get("id")):
            ids[caseless(title)].add(id_)
    # An "id" column that differs within a category, or is all numbers, counts the rows.
    if all(len(given) == 1 and not min(given).isdecimal() for given in ids.values()):
        for key, given in ids.items():
            drafts[key].id = given.pop()
    return drafts.values()


READERS: dict[Layout, Callable[[Table], Iterable[Draft]]] = {
    "list": _list,
    "rows": _rows,
    "columns": _columns,
    "across": _across,
    "blocks": _blocks,
    "commas": _commas,
}


def _draft(table: Table, title: str, rows: Sequence[Row], *, at_commas: bool) -> Draft:
    draft = Draft(table.source, title)
    for row in rows:
        for text in row.cells.values():
            for answer in items_in(text) if at_commas else [text]:
                draft.add(answer.removeprefix("and ") if at_commas else answer, table.place(row))
    return draft


def _below_headings(table: Table) -> list[Row]:
    """Joining two files leaves a second header among the rows."""
    header, *body = table.rows
    names = {column: bare(name) for column, name in header.cells.items()}
    return [
        row
        for row in body
        if row.cells.keys() != names.keys() or any(bare(row.at(c)) != names[c] for c in names)
    ]


def _extras(names: dict[int, str]) -> dict[Role, int]:
    return {role: column for role in _EXTRAS for column in best_for(role, names)[:1]}


def _describe(draft: Draft, row: Row, extras: dict[Role, int], place: str) -> None:
    theme, difficulty = row.at(extras.get("theme")), row.at(extras.get("difficulty"))
    draft.theme, draft.difficulty = draft.theme or theme, draft.difficulty or difficulty
    for given, kept in ((theme, draft.theme), (difficulty, draft.difficulty)):
        if given and caseless(given) != caseless(kept):
            cause = f"{quoted(draft.title)} is already {quoted(kept)}, not {quoted(given)}"
            draft.source.warn(cause, place)


def _main_columns(table: Table) -> tuple[int | None, int]:
    """The category column, if there is one, and the answer column."""
    choices, names = table.source.choices, table.rows[0].cells
    category, answer = (
        _chosen(table, choices.category_column),
        _chosen(table, choices.answer_column),
    )
    if category is not None and category == answer:
        raise table.unclear("the category and answer columns must differ")
    free = {column: name for column, name in names.items() if column not in (category, answer)}
    categories = best_for("title", free) if category is None else [category]
    answers = best_for("answer", free) if answer is None else [answer]
    unknown = [name for name in free.values() if role_of(name) is None][:6]
    has_title = category is not None or (unknown and any(surely("title", n) for n in free.values()))
    if not answers and len(names) == 2 and (choices.layout or has_title):
        categories = categories[:1] or list(names)[:1]
        answers = [column for column in names if column not in categories]
    if len(answers) != 1:
        tied = [names[column] for column in answers[:6]] or unknown
        likely = [replace(choices, answer_column=name) for name in tied]
        likely += table.source.laid_out("across", "columns")
        raise table.unclear("it is not clear which column holds the answers", *likely)
    if len(categories) > 1 or (not categories and unknown and answer is None):
        tied = [names[column] for column in categories[:6]] or unknown
        likely = [replace(choices, category_column=name) for name in tied]
        likely.append(replace(choices, answer_column=names.get(answers[0])))
        raise table.unclear("it is not clear which column holds the category", *likely)
    return next(iter(categories), None), answers[0]


def _chosen(table: Table, choice: str | None) -> int | None:
    if not choice:
        return None
    for same in (str.strip, bare):
        found = [c for c, name in table.rows[0].cells.items() if same(name) == same(choice)]
        if len(found) == 1:
            return found[0]
    if re.fullmatch(r"\d{1,5}", choice) and any(int(choice) - 1 in r.cells for r in table.rows):
        return int(choice) - 1
    raise table.unclear(f"no one column is called {quoted(choice)}")
