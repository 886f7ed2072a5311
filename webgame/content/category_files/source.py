"""The file being read: what goes into a reader, the entries that it finds, and what comes out."""

import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from typing import Any, Literal, NamedTuple, get_args

from webgame.content.category_files import limits
from webgame.content.category_files.ledger import Ledger, Remark
from webgame.content.text import MAX_TEXT_LENGTH, caseless, printable, tidy
from webgame.engine.vowels.category import Category

Layout = Literal["list", "rows", "columns", "across", "blocks", "commas", "notes"]
LAYOUTS: tuple[Layout, ...] = get_args(Layout)
Numbers = Literal["keep", "drop"]
NUMBERS: tuple[Numbers, ...] = get_args(Numbers)
# By a category's id, the keys that its file has and leaves empty, as in "theme": "".
Blanks = Mapping[str, frozenset[str]]

_LISTED = ("layout", "numbers")  # choices among a few values, which a refusal gives in full
_EXTENSION = re.compile(r"(?<=.)(\.(csv|tsv|txt|json))?(?P<last>\.[a-z]\w{0,7})$", re.IGNORECASE)


@dataclass(frozen=True)
class FileChoices:
    """What the user says about a file. A column or a sheet is a name, or a number from 1."""

    layout: Layout | None = None
    category_column: str | None = None
    answer_column: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    numbers: Numbers | None = None  # those that begin answers

    @property
    def has_columns(self) -> bool:
        return bool(self.category_column or self.answer_column)

    def __str__(self) -> str:
        chosen = vars(self).items()
        return " ".join(f"{_flag(name)} {shlex.quote(value)}" for name, value in chosen if value)


@dataclass(frozen=True)
class FileReading:
    name: str
    categories: tuple[Category, ...]
    remarks: tuple[Remark, ...]  # one for each kind of thing to check
    left_out: tuple[str, ...]  # every text that is in the file and in no category
    likely: tuple[FileChoices, ...]  # other ways in which the file may have been meant
    sheets: tuple[str, ...]
    blanks: Blanks
    stated_ids: frozenset[str]  # the rest are made from titles

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(sentence(self.name, *remark) for remark in self.remarks)

    def with_ids(self, ids: Mapping[str, str]) -> "FileReading":
        """`ids` gives each category's new id, by its old one."""
        categories = tuple(replace(each, id=ids[each.id]) for each in self.categories)
        return replace(self, categories=categories, blanks={ids[k]: self.blanks[k] for k in ids})


@dataclass(eq=False)
class Unreadable(Exception):
    """A refused file. Its `message` names the file, the place and the cause."""

    name: str
    cause: str
    place: str = ""
    sheets: tuple[str, ...] = ()

    @property
    def message(self) -> str:
        return sentence(self.name, self.place, self.cause)

    def __str__(self) -> str:
        return self.message


@dataclass(eq=False)
class Ambiguous(Unreadable):
    """A file with several readings. `settled_by` names the `FileChoices` that pick one."""

    settled_by: tuple[str, ...] = ()
    likely: tuple[FileChoices, ...] = ()
    columns: tuple[str, ...] = ()

    def __str__(self) -> str:
        """For the command line, where `message` is for a page."""
        named = [_flag(name) + " NAME" for name in self.settled_by if name not in _LISTED]
        return f"{self.message} The options are {', '.join([*map(str, self.likely), *named])}."


def sentence(name: str, place: str, cause: str) -> str:
    """The shape of every refusal and warning: "rivers.csv, line 3: what is wrong."."""
    return f"{', '.join(filter(None, (name, place)))}: {cause}."


def _flag(choice: str) -> str:
    return f"--{choice.replace('_', '-')}"


class Entry(NamedTuple):
    """An answer under its title, not yet checked. With no text, it only describes a category."""

    title: str
    text: str = ""
    place: str = ""
    forms: tuple[str, ...] = ()
    id: str = ""
    theme: str = ""
    difficulty: str = ""
    kind: str = ""
    region: str = ""
    note: str = ""
    blanks: frozenset[str] = frozenset()
    is_answer: bool = True  # or else it only gives more forms, or a note, to an answer above it


class Source(Ledger):
    def __init__(self, name: str, choices: FileChoices | None = None, *, can_ask: bool = True):
        super().__init__()
        self.can_ask = can_ask
        self.name, self.choices = printable(name), choices or FileChoices()
        base = re.split(r"[/\\]", self.name)[-1]
        extension = _EXTENSION.search(base)
        self.extension = extension["last"].lower() if extension else ""
        title = tidy(_EXTENSION.sub("", base).replace("_", " "))[:MAX_TEXT_LENGTH]
        self.title = title[:1].upper() + title[1:]  # for a category that has none
        self.sheets: tuple[str, ...] = ()
        self.likely: list[FileChoices] = []
        self._counts: Counter[str] = Counter()

    def refusal(self, cause: str, place: str = "") -> Unreadable:
        return Unreadable(self.name, cause, place, self.sheets)

    def doubt(
        self, cause: str, place: str, columns: Iterable[str] = (), **ways: Iterable[str]
    ) -> Ambiguous:
        """`ways` gives each choice that would settle it, with its likely values."""
        ways_out = tuple(ways), tuple(self._others(ways)), tuple(columns)
        return Ambiguous(self.name, cause, place, self.sheets, *ways_out)

    def offer(self, **ways: Iterable[str]) -> None:
        """Note the choices that would read the file otherwise."""
        self.likely += [each for each in self._others(ways) if each not in self.likely]

    def _others(self, ways: Mapping[str, Iterable[Any]]) -> list[FileChoices]:
        changed = (replace(self.choices, **{key: value}) for key in ways for value in ways[key])
        return [each for each in changed if each != self.choices]

    def check(self, count: int, limit: int, what: str, place: str = "") -> None:
        if count > limit:
            raise self.refusal(f"there are more than {limit:,} {what}; split it up", place)

    def count(self, more: int, limit: int, what: str, place: str = "") -> None:
        """Things are counted as they are found, so that too many are refused early."""
        self._counts[what] += more
        self.check(self._counts[what], limit, what, place)

    def check_size(self, size: int) -> None:
        if size > limits.MAX_FILE_BYTES:
            most = limits.MAX_FILE_BYTES // limits.MEGABYTE
            raise self.refusal(f"it is larger than {most} MB; split it up")

    def check_records(self, count: int, place: str = "") -> None:
        """Rows and items can be counted long before they are understood."""
        if count > limits.MAX_RECORDS:
            self.check(count, limits.MAX_ANSWERS, "answers or records", place)

    def by_category(self, entries: Iterable[Entry]) -> list[list[Entry]]:
        """Gather entries. Readers yield them one by one, so that too many are refused early."""
        groups, answers, blanks = defaultdict[tuple[str, str], list[Entry]](list), 0, 0
        for (id_, title), run in groupby(entries, attrgetter("id", "title")):
            group = groups[id_, caseless(title)]
            self.check(len(groups), limits.MAX_CATEGORIES, "categories")
            for entry in run:
                group.append(entry)
                if not entry.text:
                    self.check_records(blanks := blanks + 1, entry.place)
                elif entry.is_answer:
                    self.check(answers := answers + 1, limits.MAX_ANSWERS, "answers", entry.place)
        return list(groups.values())
