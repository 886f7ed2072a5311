import pytest
from click.testing import CliRunner

from webgame.cli import main


def define(word):
    return CliRunner().invoke(main, ["words", "define", word], catch_exceptions=False)


def test_define_prints_a_sense_to_a_line():
    result = define(" Leaves")
    assert result.exit_code == 0
    assert "(noun, plural of leaf) a flat, green part of a plant; a page" in result.stdout.split(
        "\n"
    )


@pytest.mark.parametrize("word", ["zzyzx", "bollocks", "", "42"])
def test_define_fails_for_a_word_that_has_no_meaning_or_is_blocked(word):
    result = define(word)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no meaning" in result.stderr
