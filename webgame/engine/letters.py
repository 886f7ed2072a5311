"""Letters: folding text to plain capitals, and comparing words."""

import unicodedata
from collections import Counter
from functools import lru_cache

from anyascii import anyascii

Word = str  # lower case, a to z

VOWELS = "AEIOU"
DROP_VOWELS = str.maketrans("", "", VOWELS)

_NOT_PLAIN = bytes(code for code in range(128) if not chr(code).isalnum())


def fold(text: str) -> str:
    """Keep only letters and digits, as plain capitals: "Crème brûlée!" gives CREMEBRULEE."""
    if not text.isascii():
        text = "".join(map(_in_ascii, unicodedata.normalize("NFC", text)))
    return text.upper().encode().translate(None, _NOT_PLAIN).decode()


@lru_cache(maxsize=4096)
def _in_ascii(character: str) -> str:
    return anyascii(character) if character.isalnum() else ""  # it would spell out a symbol's name


def consonants(text: str) -> str:
    """What is left of a text without its vowels. Y and digits stay."""
    return fold(text).translate(DROP_VOWELS)


def answer_key(text: str) -> str:
    """The form in which answers are compared: no case, spaces, accents or punctuation."""
    return fold(text.replace("&", "and"))


def one_line(text: str) -> str:
    """Typed text, made fit to show on one line."""
    visible = "".join(char for char in text if char.isprintable() or char.isspace())
    return " ".join(unicodedata.normalize("NFC", visible).split())


def as_word(text: str) -> Word:
    """Read what a player typed as a dictionary word, ignoring case, accents and stray marks."""
    return fold(text).lower()


def letters_in_common(guess: Word, secret: Word) -> int:
    """Count shared letters, wherever they stand; each letter is matched once."""
    return (Counter(guess.lower()) & Counter(secret.lower())).total()
