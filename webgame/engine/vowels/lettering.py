"""How large a clue can be drawn. Its answer is drawn at the same size, so both must fit."""

import re
from itertools import repeat

from webgame.engine.clue import Clue

# The lines that vowels.css offers, by how many ems fit across one. The first has the largest type.
_LINES = (5.0, 5.8, 6.6, 7.6, 8.8, 10.2, 11.8, 13.6)
_WIDE_LINE = 8.8  # type this small may take a fourth line
# Of Outfit's bold capitals, rounded up, with their letter-spacing.
_EMS = {
    character: ems
    for characters, ems in {
        "I.,:;!'’": 0.36,
        "-() ": 0.52,
        "EFJLSZ": 0.65,
        "BPRT": 0.69,
        "DGOQ": 0.85,
        "M": 0.9,
        "WÆŒ": 1.1,
    }.items()
    for character in characters
}
_USUAL_EMS = 0.77
_PIECE = re.compile(r" ?[^ -]*-| ?[^ -]+")  # a line may break at a space, or after a hyphen


def size_of(clue: Clue) -> int:
    """From 1, for the shortest, to 8. Only a word that is too long for that is broken."""
    texts = _measured(clue.answer), _measured(clue.text)
    fitting = (
        size for size, line in enumerate(_LINES, 1) if all(_fits(text, line) for text in texts)
    )
    return next(fitting, len(_LINES))


def _measured(text: str) -> list[tuple[str, float]]:
    return [(piece, _ems(piece)) for piece in _PIECE.findall(text.upper())]


def _fits(pieces: list[tuple[str, float]], line: float) -> bool:
    lines, used = 1, 0.0
    for piece, ems in pieces:
        used += ems
        if used > line:
            lines, used = lines + 1, _ems(piece.lstrip())
        if used > line:
            return False
    return lines <= (4 if line >= _WIDE_LINE else 3)


def _ems(text: str) -> float:
    return sum(map(_EMS.get, text, repeat(_USUAL_EMS)))
