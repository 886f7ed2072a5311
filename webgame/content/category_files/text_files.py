"""Text as a table: CSV and its kin, flash cards, or plain lines."""

import csv
import html
import io
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from webgame.content.category_files.headings import are_labels
from webgame.content.category_files.limits import MAX_LINES
from webgame.content.category_files.lines import TITLED
from webgame.content.category_files.source import Source
from webgame.content.category_files.table import TOP, CellTable

_MARKS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}
_TABLE_EXTENSIONS = (".csv", ".tsv", ".tab")
_NO_DELIMITER = "\x1f"  # for a single column, whose quotes still need undoing
_SAMPLE = 200
_EXCEL_HINT = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t]*(?=\n)', re.IGNORECASE)
_CARD_SETTINGS = re.compile(r"\n*(?:#(?:separator|html|columns|tags|deck|notetype|guid)[ :].*\n)+")
_CARD_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_CARD_STYLE = re.compile(r"</?(?:[biua]|em|strong|span|font|su[bp]|[ou]l)\b[^<>]*>", re.IGNORECASE)
# What holds a mark without being parted by it: quotes, and "10,000".
_WHOLE = re.compile(r'"[^"]*"|(?<=\d),(?=\d{3}(?!\d))')
# Word's soft return is a vertical tab, and Pages' is a line separator.
_BREAK = re.compile(r"\r\n?|[\n\v\f\x85\u2028\u2029]")


def text_table(source: Source, text: str) -> CellTable:
    table = CellTable(source, source.title)
    if hint := _EXCEL_HINT.match(text):
        return _filled(table, text[hint.end() :], hint[1])
    if settings := _CARD_SETTINGS.match(text):
        return _cards(table, settings[0], text[settings.end() :])
    mark, parts_cells = _delimiter(source, text.lstrip("\n")[:200_000])
    if parts_cells:
        return _filled(table, text, mark)
    if source.extension in _TABLE_EXTENSIONS:
        return _filled(replace(table, unsplit=mark), text, _NO_DELIMITER)
    return replace(lines_table(source, text), unsplit="|" if mark == "|" else "")


def lines_in(source: Source, text: str) -> list[str]:
    lines = _BREAK.split(text.rstrip(), maxsplit=MAX_LINES)
    source.check(len(lines), MAX_LINES, "lines")
    return lines


def lines_table(
    source: Source, text: str, cells_in: Callable[[str], list[str]] = lambda line: [line]
) -> CellTable:
    table = CellTable(source, source.title, is_typed=True)
    for number, line in enumerate(lines_in(source, text), 1):
        table.add(number, cells_in(line), f"line {number}")
    return table


def _delimiter(source: Source, text: str) -> tuple[str, bool]:
    """The mark that is on most lines, if one is, and whether it surely parts cells."""
    choices, is_table = source.choices, source.extension in _TABLE_EXTENSIONS
    if choices.layout == "list":
        return "", False
    for mark in _MARKS.values():
        if any(row[1:] and are_labels(row, choices) for row in _top(text, mark)):
            return mark, True
    lines = list(islice(filter(None, map(str.strip, _WHOLE.sub("x", text).split("\n"))), _SAMPLE))
    marked = {mark: [line for line in lines if mark in line] for mark in _MARKS.values()}
    # A spreadsheet puts no space after its mark, as people do after a comma.
    tight = {
        mark: [line for line in found if mark in ("\t", line[0]) or f"{mark} " not in line]
        for mark, found in marked.items()
    }
    mark = max(marked, key=lambda each: (len(tight[each]), len(marked[each])))
    found, cells = marked[mark], tight[mark]
    # "Rivers: Nile,Rhine" is a typed line, though in a CSV file "Round 1: Rivers" may be a cell.
    titled = found and mark != "\t" and TITLED.fullmatch(first := found[0].split(mark)[0])
    is_typed = titled and titled[2] and not (is_table and cells and " " in first)
    if not found or (is_typed and not choices.has_columns):
        return "", False
    if choices.has_columns or choices.layout in ("rows", "across", "columns"):
        return mark, True
    is_common = 2 * len(found) > len(lines)
    is_typed_table = (is_common or found[0] is lines[0]) and (mark == "\t" or len(cells) > 1)
    parts_cells = 2 * len(cells) > len(found) and (is_table or is_typed_table)
    return mark if is_common or parts_cells else "", parts_cells


def _top(text: str, mark: str) -> list[list[str]]:
    top: list[list[str]] = []
    with suppress(csv.Error):  # left to the full reading, which says where
        rows = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)
        top.extend(islice(filter(any, rows), TOP))
    return top


def _cards(table: CellTable, settings: str, text: str) -> CellTable:
    """Anki's export: lines such as "#separator:tab", then cards whose fields may be HTML."""
    said = dict(re.findall(r"(?m)^#(\w+):(.*)", settings))
    name = said.get("separator", "").strip().lower()
    mark = _MARKS.get(name) or (name if name in _MARKS.values() else "\t")

    def plain(field: str) -> str:
        if said.get("html") != "false":
            field = _CARD_STYLE.sub("", _CARD_BREAK.sub("\n", field))
        return re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), field)

    above = "\n" * (settings.count("\n") - 1) + said.get("columns", "") + "\n"
    own = {int(n) - 1 for n in re.findall(r" column:(\d{1,4})", settings)}  # such as its tags
    return table.of(row.without(own) for row in _filled(table, above + text, mark, plain).rows)


def _filled(
    table: CellTable, text: str, delimiter: str, plain: Callable[[str], str] = str
) -> CellTable:
    # A spreadsheet may save a million blank rows below the last real one.
    end = text.find("\n", len(text.rstrip(f"{delimiter} \n")))
    text = text if end < 0 else text[:end]
    table.source.check(text.count("\n") + 1, MAX_LINES, "lines")
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    lines, start = io.StringIO(text), 1
    try:
        # Rows are numbered as a sheet shows them, so that a cell of several lines makes no gap.
        for number, cells in enumerate(reader, 1):
            if len(own_lines := list(islice(lines, reader.line_num - start + 1))) > 1:
                # A stray quote swallows the rows below it, and only a strict reading notices.
                next(csv.reader(own_lines, reader.dialect, strict=True))
            table.add(number, list(map(plain, cells)), f"line {start}")
            start = reader.line_num + 1
    except csv.Error as error:
        cause = "a double quote is never closed, or a cell is far too long"
        raise table.source.refusal(cause, f"line {start}") from error
    return table
