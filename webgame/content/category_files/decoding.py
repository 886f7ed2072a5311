"""Turning a file's bytes into text."""

import codecs
import re
from dataclasses import replace

from charset_normalizer import from_bytes

from webgame.content.category_files.source import Source
from webgame.content.text import quoted

# In order of preference: by its own scores alone, the library misreads short lists in UTF-8.
_RANKS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_OFFERED = ("cp1252", "cp1250", "cp1251", "mac-roman")
_NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape"}
_ADVICE = "save it as UTF-8, or name its encoding"


def decode(source: Source, data: bytes) -> str:
    """The file's text, with every line ending in a plain newline."""
    matches = from_bytes(data, cp_isolation=list(_RANKS), threshold=1.5, preemptive_behaviour=False)
    match = min(matches, key=lambda each: _RANKS[each.encoding], default=None)
    if source.choices.encoding and not (match and match.bom):
        text = _as_named(source, data, source.choices.encoding)
    elif match is None or (match.encoding.startswith("utf_16_") and min(str(match)) > "~"):
        # Any bytes pass for Chinese in UTF-16, but then without so much as a line break.
        cause = f"it is not text in UTF-8, UTF-16 or Windows-1252; {_ADVICE}"
        likely = [replace(source.choices, encoding=each) for each in _OFFERED]
        raise source.doubt(cause, "", "encoding", likely=likely)
    else:
        text = str(match)
        if _RANKS[match.encoding] and not match.bom:
            name = "Windows-1252" if match.encoding == "cp1252" else "UTF-16"
            source.warn(f"it was read as {name}; if any letter is wrong, {_ADVICE}")
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if len(re.findall(r"[\0-\x08]", text[:1000])) > 20:
        raise source.refusal("it is not text; save it as plain text, CSV, xlsx or JSON")
    return re.sub(r"\r{1,2}\n|\r", "\n", text)


def _as_named(source: Source, data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name not in _NOT_FOR_FILES:
            return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise source.doubt(f"it is not all in {quoted(encoding)}", "", "encoding") from error
    except (LookupError, ValueError):
        pass
    raise source.doubt(f"{quoted(encoding)} is not a known encoding", "", "encoding")
