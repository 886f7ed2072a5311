"""Rows of cells, whether they came from lines of text, from CSV or from a sheet."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from webgame.content.category_files.headings import are_labels
from webgame.content.category_files.limits import MAX_CELLS, MAX_COLUMNS, MAX_UNPACKED_BYTES
from webgame.content.category_files.reading import Ambiguous, Layout
from webgame.content.category_files.source import Source
from webgame.content.text import listed, quoted, tidy

TOP = 30  # headings are looked for in this many rows

_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|NUM|NULL|DIV/0|SPILL|CALC|ERROR)!)")


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # by column from 0, without the blanks

    @property
    def text(self) -> str:
        return " ".join(self.cells.values())

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    def at(self, column: int | None) -> str:
        return "" if column is None else self.cells.get(column, "")

    def without(self, columns: Container[int | None]) -> "Row":
        return Row(self.number, {c: text for c, text in self.cells.items() if c not in columns})


@dataclass(frozen=True, eq=False)
class Table:
    source: Source
    title: str  # for a category that the table does not name
    unit: str = "line"  # or 'sheet "Quiz", row'
    rows: list[Row] = field(default_factory=list)
    expects_heading: bool = True  # as a sheet's column does, and typed lines do not
    unsplit: str = ""  # a mark that may part its lines into cells, or may be punctuation

    def add(self, number: int, cells: Iterable[tuple[int, str]], width: int) -> None:
        row = Row(number, {})
        source, place = self.source, self.place(row)
        source.check(width, MAX_COLUMNS, "columns", place)
        source.count(width + 1, MAX_CELLS, "cells, counting blank ones", place)
        for column, raw in cells:
            # A workbook stores a text once, however many cells hold it.
            source.count(len(raw), MAX_UNPACKED_BYTES, "characters", place)
            if _SPREADSHEET_ERROR.fullmatch(text := tidy(raw)):
                source.warn(f"the spreadsheet error {text} is left out", place)
            elif text:
                if "\n" in raw.strip():
                    source.warn("a line break within a cell is read as a space", place)
                row.cells[column] = text
        if row.cells:
            self.rows.append(row)
            source.check_records(len(self.rows), place)

    def of(self, rows: Iterable[Row]) -> Self:
        return replace(self, rows=[row for row in rows if row.cells])

    def from_row(self, at: int) -> Self:
        for row in self.rows[:at]:
            self.warn(f"{quoted(row.text)} stands above the headings, and is left out", row)
        return self.of(self.rows[at:])

    def warn(self, cause: str, row: Row, *unless: Layout) -> None:
        """`unless` names the layouts that would read it otherwise."""
        self.source.warn(cause, self.place(row), self.source.others("layout", *unless))

    def place(self, row: Row) -> str:
        return f"{self.unit} {row.number}"

    @property
    def is_one_column(self) -> bool:
        return all(len(row.cells) == 1 for row in self.rows)

    @property
    def labelled_row(self) -> int | None:
        """Where the row that is surely the headings stands, if there is one."""
        chosen, top = self.source.choices.answer_column, enumerate(self.rows[:TOP])
        return next((at for at, row in top if are_labels(row.cells.values(), chosen)), None)

    def doubt(self, cause: str, row: Row, *layouts: Layout, **columns: list[str]) -> Ambiguous:
        """Ask the user to choose among some layouts, or among headings for one of the columns."""
        likely = [each for key in columns for each in self.source.others(key, *columns[key][:6])]
        likely += self.source.others("layout", *layouts)
        if self.is_one_column:
            cause += "; choose a layout"
            return self.source.doubt(cause, self.place(row), "layout", likely=likely)
        names = list(self.rows[0].cells.values())
        cause += f". The columns are {listed(names)}. Choose a layout, or the columns to read"
        settled_by = "category_column", "answer_column", "layout"
        return self.source.doubt(cause, self.place(row), *settled_by, likely=likely, columns=names)
