"""A host's list of words, pasted or in a file."""

import re

from webgame.content.category_files import Ambiguous, Choices, read_categories
from webgame.content.category_files.reader import text_in
from webgame.content.category_files.source import Source

_ITEM = re.compile(r"[^\s,;|]+")
_NUMBERING = re.compile(r"^\d+[.)]")
_WORKBOOK = b"PK\x03\x04"
_LONGEST_ITEM = 60  # ample for any word, and short enough to quote


def split_words(text: str) -> list[str]:
    """What lies between spaces, lines or commas, without a list's numbers and bullets."""
    items = dict.fromkeys(match[0][:_LONGEST_ITEM] for match in _ITEM.finditer(text))
    return [_NUMBERING.sub("", item) for item in items if any(map(str.isalpha, item))]


def text_of(name: str, data: bytes) -> str:
    """The text of a file in any common encoding, or of a workbook's cells. Raises Unreadable."""
    source = Source(name)
    source.check_size(len(data))
    if data.startswith(_WORKBOOK):
        sheets = read_categories(name, data, Choices(layout="list")).categories
        return "\n".join(cell for sheet in sheets for cell in sheet.answers)
    try:
        return text_in(source, data)
    except Ambiguous as doubt:
        raise source.refusal("its encoding is not clear; save it as UTF-8", doubt.place) from doubt
