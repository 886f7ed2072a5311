"""`webgame words`: the shipped dictionary."""

from typing import get_args

import click

from webgame.content.dictionary import Tier, load_dictionary
from webgame.content.meanings import senses_of
from webgame.engine.letters import as_word


@click.group()
def words() -> None:
    """Look at the dictionary."""


@words.command("list")
@click.option("--tier", type=click.Choice(get_args(Tier)), default="accepted", show_default=True)
def list_words(tier: Tier) -> None:
    """Print one word a line. `secrets` is Jotto's standard list."""
    click.echo("\n".join(load_dictionary().words(tier)))


@words.command()
@click.argument("word")
def define(word: str) -> None:
    """Print what a word means, a sense to a line."""
    senses = senses_of(as_word(word))
    if not senses:
        raise click.ClickException(f"The dictionary has no meaning for “{word}”.")
    for sense in senses:
        form = f", {sense.form} of {sense.base}" if sense.base else ""
        click.echo(f"({sense.part}{form}) {sense.gloss}")
