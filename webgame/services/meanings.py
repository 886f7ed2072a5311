"""Looking a word up for a player."""

from dataclasses import dataclass

from webgame.content.dictionary import Dictionary, load_dictionary
from webgame.content.meanings import Sense, senses_of
from webgame.engine.letters import Word


@dataclass(frozen=True)
class Definition:
    word: Word
    senses: list[Sense]


def look_up(lexicon: Dictionary, word: Word) -> Definition | None:
    """None for a word that is blocked, or that the household has banned."""
    banned = word in load_dictionary() and word not in lexicon
    return None if banned or lexicon.is_blocked(word) else Definition(word, senses_of(word))
