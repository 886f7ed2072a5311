"""Finding the categories in JSON and JSON Lines, whatever their shape and key names."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from webgame.content.category_files import headings
from webgame.content.category_files.decoration import unnumbered
from webgame.content.category_files.export import KEEP_NUMBERS
from webgame.content.category_files.headings import Role, bare, best_for, role_of, surely
from webgame.content.category_files.layouts import table_entries
from webgame.content.category_files.ledger import BLANK, Cell
from webgame.content.category_files.limits import MAX_JSON_DEPTH, MAX_JSON_VALUES
from webgame.content.category_files.source import Entry, Source, Unreadable
from webgame.content.category_files.table import CellTable
from webgame.content.text import listed, quoted, tidy

Fields = dict[str, Any]  # each string or number is a Cell, kept as it was written

_START = re.compile(r"""\s*(?:/[/*]|\{|\[\s*(?:["'“{\[\]]|-?\d+\s*,|null|\Z))""")
_DOCUMENT = re.compile(r"[^\s,\ufeff]")
_BESIDE = ("accept", "note", "clue", "aside")  # the roles of lists that hold no answers
_OTHER_ROUND = "{} is another round"
_TOO_DEEP = f"it is nested more than {MAX_JSON_DEPTH} deep"


class _Spot(NamedTuple):
    """Where a value stands, and the title that its place gives it."""

    source: Source
    title: str
    is_keyed: bool = False  # the title is a key in the file, not the file's name
    place: str = ""

    def at(self, step: str) -> "_Spot":
        return self._replace(place=f"{self.place} {step}".lstrip())

    def refusal(self, cause: str) -> Unreadable:
        return self.source.refusal(cause, self.place)

    def doubt(self, cause: str, fields: Fields) -> Unreadable:
        cause += f"; the keys are {listed(list(fields))}"
        keys = map(tidy, fields)
        return self.source.doubt(cause, self.place, keys, category_column=(), answer_column=())


def looks_like_json(source: Source, text: str) -> bool:
    """A list may begin "[1] Danube"; a .json file that lost its first brace is still JSON."""
    if source.extension in (".json", ".jsonl", ".ndjson"):
        return bool(re.match(r'\s*["\[{/]|\s*(null|true|false)\s*\Z', text)) or '":' in text
    return source.choices.layout != "list" and bool(_START.match(text))


def json_entries(source: Source, text: str) -> Iterator[Entry]:
    found = list(_documents(source, text))
    for line, value in found:
        spot = _Spot(source, source.title, place=line if found[1:2] else "")
        yield from _entries(_as_cells(value, spot), spot)


def _as_cells(value: object, spot: _Spot, key: str = "", depth: int = 0) -> object:
    """The value, with each string entered in the ledger. "_id" is only a database's label."""
    if isinstance(value, str):
        return spot.source.enter(value, spot.place, key)
    if isinstance(value, dict | list) and depth >= MAX_JSON_DEPTH:
        raise spot.refusal(_TOO_DEEP)
    if isinstance(value, dict):
        return {k: _as_cells(v, spot, k, depth + 1) for k, v in value.items() if k != "_id"}
    if isinstance(value, list):
        spot.source.check_records(len(value), spot.place)
        return [_as_cells(item, spot, key, depth + 1) for item in value]
    return value


def _documents(source: Source, text: str) -> Iterator[tuple[str, object]]:
    def as_object(pairs: list[tuple[str, object]]) -> object:
        if len(fields := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise source.refusal(f"the key {quoted(key)} comes twice in one object", f"line {line}")
        return pairs[0][1] if len(pairs) == 1 and pairs[0][0].startswith("$number") else fields

    source.check(sum(map(text.count, ",[{")), MAX_JSON_VALUES, "values")
    decoder = json.JSONDecoder(
        object_pairs_hook=as_object,
        parse_int=str,
        parse_float=str,
        parse_constant=lambda _: None,
        strict=False,
    )
    line, start, end, count = 1, 0, 0, 0
    while found := _DOCUMENT.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        source.check_records(count := count + 1, f"line {line}")
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise source.refusal(f"it is not valid JSON: {_explained(error)}", place) from error
        except RecursionError as error:
            raise source.refusal(_TOO_DEEP, f"line {line}") from error
        if not isinstance(value, dict | list):
            raise source.refusal("a JSON object or list was expected", f"line {line}")
        yield f"line {line}", value


def _explained(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 1]
    if not found:
        return "it ends too soon, so a bracket or a quote is missing"
    if found in "'‘’“”":
        return 'text must be in straight double quotes (")'
    if found in "/#":
        return "comments are not allowed"
    if found == "," or (found in "]}" and error.doc[: error.pos].rstrip().endswith(",")):
        return "there is a comma too many"
    if error.msg == "Expecting ',' delimiter":
        return "a comma or a closing bracket is missing before this"
    return error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")


def _entries(value: object, spot: _Spot) -> Iterator[Entry]:
    if rows := _rows_in(value):
        table = CellTable(spot.source, spot.title)
        for number, row in enumerate(rows, 1):
            texts = ["\n".join(each.take_lines()) if each else "" for each in row]
            table.add(number, texts, spot.at(f"row {number}").place)
        yield from table_entries(table)
    elif isinstance(value, dict):
        yield from _from_object(value, spot)
    elif isinstance(value, list) and _holds_answers(value, spot):
        yield from _category(value, {}, spot)
    elif isinstance(value, list):
        if len(value) > 1:  # several categories cannot all take their title from their place
            spot = spot._replace(title="", is_keyed=False)
        rounds = headings.other_rounds(filter(None, map(_round_of, value)))
        for number, item in enumerate(value, 1):
            if rounds and _round_of(item) in rounds:
                spot.source.leave_out(_OTHER_ROUND, _round_of(item), holding=_all_taken(item))
            else:
                yield from _entries(item, spot.at(f"item {number}"))
    elif value:
        raise spot.refusal("a category was expected")


def _rows_in(value: object) -> list[list[Cell | None]]:
    """The rows of a table, if that is what the value is."""
    rows = _headed_rows(value) if isinstance(value, dict) else value
    if not (isinstance(rows, list) and rows[1:] and all(isinstance(row, list) for row in rows)):
        return []
    return rows if all(isinstance(cell, Cell | None) for row in rows for cell in row) else []


def _headed_rows(fields: Fields) -> list[object]:
    """A data frame is saved as its headings and rows, or as a list or object for each column."""
    if "columns" in fields and isinstance(fields.get("data"), list):
        return [fields["columns"], *fields["data"]]
    if not all(isinstance(each, list | dict) for each in fields.values()):
        return []
    if not (_named("answer", fields) and any(surely("title", key) for key in fields)):
        return []
    columns = [
        dict(enumerate(each)) if isinstance(each, list) else each for each in fields.values()
    ]
    if any(each.keys() != columns[0].keys() for each in columns):
        return []
    return [list(map(Cell, fields)), *([each[row] for each in columns] for row in columns[0])]


def _from_object(fields: Fields, spot: _Spot) -> Iterator[Entry]:
    """An object is one category, or a wrapper of some, or a table of them by title."""
    counted = [fields[key] for key in fields if key[-1:].isdigit() and role_of(key) == "answer"]
    if counted[1:] and all(isinstance(each, Cell) for each in counted):
        yield from _category(counted, {k: v for k, v in fields.items() if bare(k) != "id"}, spot)
    elif answers := _answers_key(fields, spot):
        beside = {key: value for key, value in fields.items() if key != answers}
        yield from _category(fields[answers], beside, spot)
    elif inner := {key: value for key, value in fields.items() if _may_hold_categories(key, value)}:
        rounds = headings.other_rounds(inner)
        for key, value in inner.items():
            if key in rounds:
                spot.source.leave_out(_OTHER_ROUND, key, holding=_all_taken(value))
            else:
                at = spot.at(quoted(key))._replace(title=tidy(key), is_keyed=True)
                yield from _entries(value, at)
    else:
        cause = 'there are no answers: a list called "answers" was expected'
        may_have_them = any(role_of(key) in (None, *_BESIDE) for key in fields)
        raise spot.doubt(cause, fields) if may_have_them else spot.refusal(cause)


def _round_of(item: object) -> str:
    """What an item of a list says that its round is, if the file is of a whole show."""
    texts = _texts(item) if isinstance(item, dict) else {}
    return " ".join(texts[key].text for key in ("round", "type", "name") if key in texts)


def _all_taken(value: object) -> Iterator[str]:
    if isinstance(value, Cell):
        yield value.take()
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _all_taken(inner)


def _may_hold_categories(key: str, value: object) -> bool:
    if isinstance(value, dict):
        holds_more = any(isinstance(inner, list | dict) for inner in value.values())
        return holds_more and role_of(key) not in ("accept", "note", "aside")
    return isinstance(value, list) and bare(key) != "tags"


def _answers_key(fields: Fields, spot: _Spot) -> str | None:
    """The key of an object's answers, if the object is one category or one of its records."""
    choices = spot.source.choices
    if chosen := _chosen(fields, choices.answer_column):
        return chosen[0]
    texts = _texts(fields)
    lists = [k for k, v in fields.items() if bare(k) != "tags" and _holds_answers(v, spot)]
    named = _named("answer", [*texts, *lists])
    has_title = _named("title", texts, choices.category_column) or _named("id", texts)
    if not (named and surely("answer", named[0])):
        # Beside {"Rivers": [...]}, "Words" is another title and not a name for the answers.
        if not has_title and len(lists) > 1:
            return None
        if any(isinstance(v, list) and role_of(k) not in _BESIDE for k, v in fields.items()):
            named = _named("answer", lists)
    if len(named) > 1:
        raise spot.doubt("it is not clear which key holds the answers", fields)
    if named or headings.other_rounds(fields):
        return next(iter(named), None)
    # The one list is the answers, unless its key is all that there is for a title.
    unknown = [key for key in lists if not role_of(key)]
    is_titled = has_title or (texts and not spot.title)
    if len(only := (unknown if is_titled else []) or _named("clue", lists)) != 1:
        return None
    if any(isinstance(item, Cell) for item in fields[only[0]]):
        spot.source.warn("the answers are taken from {}", only[0])
    return only[0]


def _holds_answers(value: object, spot: _Spot) -> bool:
    """Whether this is a list of answers, rather than of categories or records."""
    if not isinstance(value, list):
        return False
    has_text = any(isinstance(item, Cell) for item in value)
    return has_text or all(not item or _is_answer(item, spot) for item in value)


def _is_answer(item: object, spot: _Spot) -> bool:
    """{"answer": "Nile"} and {"name": "Nile"} are answers. With a title or a list, it is more."""
    if not isinstance(item, dict) or not (key := _text_key(item, spot)):
        return False
    rest = item.keys() - {key}
    beside = _BESIDE if role_of(key) == "answer" else ("accept", "note", "aside")
    has_list = any(isinstance(item[k], list) and role_of(k) not in beside for k in rest)
    return not (has_list or _named("title", rest, spot.source.choices.category_column))


def _text_key(item: Fields, spot: _Spot) -> str | None:
    texts = _texts(item)
    named = _named("answer", texts, spot.source.choices.answer_column)
    named = named or [key for key in texts if bare(key) in ("name", "title")]
    return named[0] if len(named) == 1 else None


def _category(answers: object, fields: Fields, spot: _Spot) -> Iterator[Entry]:
    """`fields` are those beside the answers."""
    chosen = _chosen(fields, spot.source.choices.category_column)
    labels = {key: cell for key, cell in _texts(fields).items() if key not in chosen}
    # A record's id, kind and region are not its category's.
    id_ = "" if isinstance(answers, Cell) else _take(labels, "id")
    title = _title(fields, spot, id_) or ("" if spot.is_keyed else tidy(id_.replace("_", " ")))
    head = Entry(title or spot.title, "", spot.place, id=id_)
    head = head._replace(theme=_take(labels, "theme"), difficulty=_take(labels, "difficulty"))
    if isinstance(answers, Cell):
        head = _described(head, fields, spot) if answers else head
        yield from (head._replace(text=line) for line in answers.take_lines())
        return
    if not isinstance(answers, list):
        raise spot.refusal("a list of answers was expected")
    blanks = frozenset(bare(key) for key, value in fields.items() if not value)
    yield head._replace(kind=_take(labels, "kind"), region=_take(labels, "region"), blanks=blanks)
    entries = []
    for number, item in enumerate(answers, 1):
        at, beside = spot.at(f"item {number}"), None
        if isinstance(item, dict) and (key := _text_key(item, spot)):
            item, beside = item[key], item
        if not isinstance(item, Cell | None):
            raise at.refusal("an answer must be text or a number")
        if item:
            entry = Entry(head.title, item.take(), at.place, id=id_)
            entries.append(_described(entry, beside, at) if beside else entry)
    is_kept = fields.get(KEEP_NUMBERS)
    yield from entries if is_kept else unnumbered(spot.source, entries, must_count_up=True)
    about = Entry(head.title, "", spot.place, id=id_, is_answer=False)
    if not isinstance(accept := _value(fields, "accept") or {}, dict):
        raise spot.refusal('"accept" should look like {"The Hobbit": ["Hobbit"]}')
    for text, given in accept.items():
        yield about._replace(text=text, forms=_forms(given, spot))
    if isinstance(notes := _value(fields, "note"), dict):
        for text, note in _texts(notes).items():
            yield about._replace(text=text, note=note.take())


def _described(entry: Entry, fields: Fields, spot: _Spot) -> Entry:
    """An answer, with the forms and the note that stand beside it."""
    forms = _forms(_value(fields, "accept"), spot)
    return entry._replace(forms=forms, note=_take(_texts(fields), "note"))


def _title(fields: Fields, spot: _Spot, id_: str) -> str:
    texts, choices = _texts(fields), spot.source.choices
    if named := _named("title", texts, choices.category_column):
        # {"group": 1, "connection": "Rivers"}
        best = min(named, key=lambda key: (bare(key) != "display", texts[key].text.isdecimal()))
        return texts[best].take()
    if _value(fields, "title") is not None:
        raise spot.refusal("the title must be text")
    # An id will do for a title, so the labels beside it are taken to be ours.
    like: set[str | None] = {None} if id_ and not id_.isdecimal() else set(headings.TITLE_LIKE)
    like -= {"theme"} if spot.title else set()
    unknown = [key for key in texts if role_of(key) in like and not texts[key].text.isdecimal()]
    if unknown and not spot.is_keyed and not choices.answer_column:
        raise spot.doubt("it is not clear which key holds the title", fields)
    return ""


def _forms(value: Any, spot: _Spot) -> tuple[str, ...]:
    forms = value if isinstance(value, list) else [value]
    if not all(isinstance(form, Cell | None) for form in forms):
        raise spot.refusal("an accepted form must be text")
    return tuple(form.take() for form in forms if form)


def _value(fields: Fields, role: Role) -> Any:
    return next((fields[key] for key in _named(role, fields)), None)


def _take(texts: dict[str, Cell], role: Role) -> str:
    return next((texts[key] for key in _named(role, texts)), BLANK).take()


def _texts(fields: Fields) -> dict[str, Cell]:
    return {key: value for key, value in fields.items() if isinstance(value, Cell)}


def _chosen(keys: Collection[str], choice: str | None) -> list[str]:
    return [key for key in keys if bare(key) == bare(choice)][:1] if choice else []


def _named(role: Role, keys: Collection[str], choice: str | None = None) -> list[str]:
    """The key that the user chose, or else those that best fit the role."""
    return _chosen(keys, choice) or _best_for(role, tuple(keys))


@lru_cache(maxsize=64)  # a file of records has the same keys in each
def _best_for(role: Role, keys: tuple[str, ...]) -> list[str]:
    return best_for(role, {key: key for key in keys})
