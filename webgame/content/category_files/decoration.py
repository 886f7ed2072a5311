"""What quiz setters write beside their answers: numbers, bullets, markup and ready-made clues.

No one line can tell "10. Downing" from a tenth item, so a list is judged as a whole.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

from webgame.content.category_files.headings import role_of
from webgame.content.category_files.source import Entry, Source
from webgame.content.category_files.table import TOP, CellTable, TableRow
from webgame.content.text import MAX_TEXT_LENGTH, quoted, tidy
from webgame.engine.letters import DROP_VOWELS, consonants, fold

_BULLET = re.compile(r"(?:[-*+–—] |[•◦▪●○■□‣·►➢➤☐☑☒✓✔\uf0b7] ?)(?:\[[ xX]\] )?(?=\S)")
# "1. ", "1) ", "(1) " and "[1] " seldom begin an answer. The lookahead spares "3.10 to Yuma".
_NUMBER = re.compile(r"[(\[#Q]?(\d{1,5})(?:\.\)|[.)\]])(?: |(?![\d.]))(?=\S)")
# "1 ", "1: " and "1 - " often do.
_BARE_NUMBER = re.compile(r"(?:#|Q(?=\d+:))?(\d{1,5})(?: ?[-–—:])? (?=\S)")
_DASHED = re.compile(r"\d{1,5} ?[-–—:] ")
_LETTER = re.compile(r"\(?([a-zA-Z])[.)] (?![A-Z]\.)(?=\S)")  # but not "A. A. Milne"
_ROMAN = re.compile(r"\(?([ivx]{1,7}|[IVX]{1,7})[.)] (?=\S)")
_INITIAL = re.compile(r"(?:[A-Z]|[IVX]+)\. ")  # or a numeral; only a whole list can tell
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ORDERS = {
    _LETTER: list(ascii_lowercase),
    _ROMAN: [tens * "x" + units for tens in range(4) for units in _UNITS][1:],
}
_QUOTED = re.compile(r"""[“"„«][^“”"«»]+[”"“»]|[‘'].+[’']""")

# Markdown's, and a chat's. The stars in "M*A*S*H" and "*NSYNC" are neither.
EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?! )((?:[^*]|\b\*\b){1,200})(?<! )\1(?![\w*])")
_LINK = re.compile(
    r"\[\[([^][]+)\]\]|\[([^][]+)\]\(https?://[^\s[]+\)"
    r"|(?<=\S)\[(?:\d{1,3}|[a-z])\]"  # a footnote, as copied from Wikipedia
)

_SHORT_RUN = 12  # of bare numbers. The days of Christmas are answers, numbers and all

_LONGEST = 2 * MAX_TEXT_LENGTH + 1  # of an answer with its clue; the rest is not searched
_IS_CLUE = "{} is a ready-made clue"
_CLUE = r"(?P<clue>[^\W_aeiouAEIOU][^aeiouAEIOU]*?)"
_SIGN = r"(?: ?(?:[-=]?>|[=→]) ?| [-–—|] |[:,] )"
_CLUED = [
    re.compile(rf"{_CLUE}{_SIGN}(?P<answer>\S.*)"),
    re.compile(rf"{_CLUE} [(\[](?P<answer>.+)[)\]]"),
    re.compile(rf"(?P<answer>.+?)(?:{_SIGN}| [(\[]){_CLUE}[)\]]?"),
]


def remove_markup(table: CellTable) -> None:
    """Leave only the words of what is bold, italic or a link."""

    def plain(text: str) -> str:
        return tidy(_LINK.sub(r"\1\2", EMPHASIS.sub(r"\2", text))) or text

    for cell in (cell for row in table.rows for cell in row.cells.values()):
        if _LINK.search(cell.text):
            cause = "{} is read without its link or footnote"
            table.source.warn(cause, cell.text, place=cell.place)
        if "*" in cell.text or "[" in cell.text:
            cell.text, cell.lines = plain(cell.text), tuple(map(plain, cell.lines))


def unnumbered(source: Source, entries: list[Entry], *, must_count_up: bool = False) -> list[Entry]:
    texts, choices = [entry.text for entry in entries], source.choices
    if choices.numbers == "keep" or (plain := without_numbering(texts)) == texts:
        return entries
    marks = [text.removesuffix(rest) for text, rest in zip(texts, plain, strict=True)]
    steps = [b - a for a, b in pairwise(map(int, re.findall(r"\d+", " ".join(marks))))]
    if must_count_up and any(step <= 0 for step in steps):
        return entries
    first, cut = next(pair for pair in zip(entries, plain, strict=True) if pair[0].text != pair[1])
    if not choices.numbers and "1 " in marks and len(steps) < _SHORT_RUN:
        if source.can_ask and choices.layout != "list":
            cause = f"the number in {quoted(first.text)} may count the list, or be part of it"
            raise source.doubt(f"{cause}; choose which", first.place, numbers=("keep", "drop"))
        cause = '{} keeps its number; to number a list, write "1." with a full stop'
        source.warn(cause, first.text, place=first.place)
        source.offer(numbers=["drop"])
        return entries
    is_doubtful = "1 " in marks or "A. " in marks or any(abs(step) != 1 for step in steps)
    if is_doubtful and not choices.numbers:
        cause = "the numbers are taken for a list's, so {} is read as {}"
        source.warn(cause, first.text, cut, place=first.place)
        source.offer(numbers=["keep"])
    return [entry._replace(text=text) for entry, text in zip(entries, plain, strict=True)]


def unclued(source: Source, entries: list[Entry]) -> list[Entry]:
    """Read "THM S = Thames" as its answer, if most of the list is like that."""

    def answer_in(entry: Entry, pattern: re.Pattern[str]) -> Entry:
        if len(entry.text) > _LONGEST or not (found := pattern.fullmatch(entry.text)):
            return entry
        source.leave_out(_IS_CLUE, found["clue"], place=entry.place)
        return entry._replace(text=found["answer"])

    for pattern in _CLUED:
        sample = [pattern.fullmatch(entry.text[:_LONGEST]) for entry in entries[:20]]
        if 2 * sum(_is_clue_for(m["clue"], m["answer"]) for m in sample if m) > len(sample):
            return [answer_in(entry, pattern) for entry in entries]
    return entries


def unquoted(entries: list[Entry]) -> list[Entry]:
    """Quotes round some answers are part of them. Round every one, they are not."""
    if entries[1:] and all(_QUOTED.fullmatch(each.text) for each in entries):
        return [each._replace(text=each.text[1:-1].strip()) for each in entries]
    return entries


def clue_columns(table: CellTable) -> dict[int, int]:
    """Each column that mostly holds the consonants of another, with that other."""
    filled, pairs = Counter[int](), Counter[tuple[int, int]]()
    for row in [*table.rows[:TOP], max(table.rows, key=lambda row: len(row.cells))]:
        if len(row.cells) > 1:
            folded = {column: fold(cell.text[:_LONGEST]) for column, cell in row.cells.items()}
            clued = {c: each.translate(DROP_VOWELS) for c, each in folded.items()}
            answers = {clue: c for c, clue in clued.items() if clue and clue != folded[c]}
            pairs.update((c, answers[each]) for c, each in folded.items() if each in answers)
            filled.update(folded.keys())
    is_usual = (pair for pair, count in pairs.items() if 2 * count + 1 >= filled[pair[0]])
    return dict(sorted(is_usual))


def has_clue(row: TableRow, clues: dict[int, int]) -> bool:
    texts = (cell.text[:_LONGEST] for column, cell in row.cells.items() if column in clues)
    return any(fold(text) == consonants(text) != "" for text in texts)


def without_clues(table: CellTable, clues: dict[int, int]) -> CellTable:
    """A title may stand above its clues, and is then moved above their answers."""

    def plain(row: TableRow) -> TableRow:
        is_item, cells = has_clue(row, clues), row.without(clues).cells
        for column, cell in ((c, cell) for c, cell in row.cells.items() if c in clues):
            if is_item:
                table.source.leave_out(_IS_CLUE, cell.take(), place=row.place)
            elif not (beside := row.at(clues[column])) or role_of(beside.text) == "answer":
                beside.take()
                cells[clues[column]] = cell
        return row._replace(cells=dict(sorted(cells.items())), is_item=is_item or row.is_item)

    return table.of(map(plain, table.rows)) if clues else table


def without_row_numbers(table: CellTable) -> CellTable:
    """A first column of bullets, or of numbers that count the rows, only labels them."""
    first = min((min(row.cells) for row in table.rows if len(row.cells) > 1), default=None)
    rows = [r for r in table.rows if r.at(first) and (len(r.cells) > 1 or r.text.isdecimal())]
    for counted in (rows, rows[1:]):  # it may have a heading
        if counted[1:] and _count_rows([row.at(first).text for row in counted]):
            # Above "a)" and "b)", it is a title that has the "1.".
            kinds = {
                row.number: row.at(first).take()[-2:].strip(".)").isdecimal() for row in counted
            }
            items = {number for number in kinds if kinds[number] == kinds[counted[-1].number]}
            cut = {row.number: row.without([first]) for row in rows}
            return table.of(
                cut.get(row.number, row)._replace(is_item=row.number in items) for row in table.rows
            )
    return table


def _count_rows(marks: list[str]) -> bool:
    if not all(mark.isdecimal() and len(mark) < 6 for mark in marks):
        patterns = _NUMBER, _BULLET, *_ORDERS
        return all(any(p.sub("", f"{mark} x", 1) == "x" for p in patterns) for mark in marks)
    return all(b == a + 1 or (b == 1 != a) for a, b in pairwise([-1, *map(int, marks)]))


def is_item(row: TableRow, *, surely: bool = True) -> bool:
    """Whether a row has a number, a bullet or a clue. A clue with a slip in it is not sure."""
    marks = () if _INITIAL.match(row.text) else (_NUMBER, _BULLET, _DASHED, *_ORDERS)
    if row.is_item or any(each.match(row.text) for each in marks):
        return True
    found = filter(None, (pattern.fullmatch(row.text[:_LONGEST]) for pattern in _CLUED))
    return any(not surely or _is_clue_for(each["clue"], each["answer"]) for each in found)


def _is_clue_for(clue: str, answer: str) -> bool:
    return fold(answer) != fold(clue) == consonants(answer) != ""


def looks_numbered(line: str) -> bool:
    return bool(_NUMBER.match(line) or _BULLET.match(line))


def without_numbering(lines: Sequence[str]) -> list[str]:
    """Take the numbers or bullets off tidy lines, if together they make a list."""
    for pattern in (_NUMBER, _BULLET, _BARE_NUMBER, *_ORDERS):
        marks = [pattern.match(line) for line in lines]
        if any(marks) and _is_list(pattern, [mark for mark in marks if mark], len(lines)):
            return [line[m.end() :] if m else line for line, m in zip(lines, marks, strict=True)]
    return list(lines)


def _is_list(pattern: re.Pattern[str], marks: list[re.Match[str]], lines: int) -> bool:
    if pattern is _BULLET:
        return 2 * len(marks) >= lines
    is_throughout = len(marks) >= max(2, lines - 1)
    if order := _ORDERS.get(pattern):
        return is_throughout and [mark[1].lower() for mark in marks] == order[: len(marks)]
    numbers = [int(mark[1]) for mark in marks]
    if pattern is _NUMBER:
        steps = sum(abs(b - a) == 1 for a, b in pairwise(numbers))
        in_sequence = numbers[0] == 1 or (steps > 0 and 2 * steps >= len(numbers) - 1)
        # Sorting or pruning a numbered list leaves its numbers out of sequence.
        throughout = len(marks) == lines > 1 and max(numbers) < 1000
        return throughout or (2 * len(marks) > lines and in_sequence)
    # "1 Kings" and "2 Kings" are nothing without their numbers.
    distinct = len({mark.string[mark.end() :] for mark in marks}) == len(marks)
    return is_throughout and distinct and numbers == list(range(1, len(marks) + 1))
