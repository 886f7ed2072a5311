"""`webgame categories`: checking, importing and exporting category files."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from webgame.cli.parlour import opened
from webgame.engine.game import count_of

if TYPE_CHECKING:
    from webgame.content.category_files import Blanks, FileReading
    from webgame.engine.vowels.category import Category

_READING = (
    click.argument(
        "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False)
    ),
    click.option(
        "--layout",
        type=click.Choice(["list", "rows", "columns", "across", "blocks", "commas", "notes"]),
        help="list: an answer a line. rows: a row per answer. columns: a column per category. "
        "across: a row per category. blocks: a title and its answers, then a blank line. "
        "commas: one list, parted by commas. notes: each answer with its note.",
    ),
    click.option("--sheet", metavar="NAME", help="The one sheet to read, or its number from 1."),
    click.option("--category-column", metavar="NAME", help="Its heading, key or number from 1."),
    click.option("--answer-column", metavar="NAME", help="Its heading, key or number from 1."),
    click.option(
        "--numbers",
        type=click.Choice(["keep", "drop"]),
        help="keep: numbers that begin answers are part of them. drop: they count the list.",
    ),
    click.option("--encoding", metavar="NAME", help="Such as cp1252, cp1251 or mac-roman."),
)


def _reads_files(command: Callable[..., None]) -> Callable[..., None]:
    for parameter in reversed(_READING):
        command = parameter(command)
    return command


@click.group()
def categories() -> None:
    """Check, import and export Missing Vowels categories."""


@categories.command()
@_reads_files
@click.option("--json", "as_json", is_flag=True, help="Print a list of {id, display, answers}.")
def check(files: tuple[str, ...], as_json: bool, **choices: Any) -> None:
    """Read files, and store nothing."""
    found, _ = _read(files, choices)
    if as_json:
        listed = [
            {"id": each.id, "display": each.display, "answers": each.answers} for each in found
        ]
        click.echo(json.dumps(listed, indent=2))
        return
    for each in found:
        click.echo(f'"{each.display}" ({each.id}) has {count_of(len(each.answers), "answer")}.')


@categories.command("import")
@_reads_files
def import_files(files: tuple[str, ...], **choices: Any) -> None:
    """Store the categories in files. If any file is refused, nothing is stored."""
    from webgame.content.text import printable
    from webgame.services.curation.imports import import_categories

    found, blanks = _read(files, choices)
    source = ", ".join(click.format_filename(file, shorten=True) for file in files)
    with opened() as parlour:
        changes = import_categories(parlour, found, printable(source)[:200], blanks)
    for change in changes:
        click.echo(change.report)


@categories.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace files of the same name that differ.")
def export(folder: Path, force: bool) -> None:
    """Write one JSON file for each category."""
    from webgame.services.curation.exports import InTheWay, export_to

    with opened() as parlour:
        try:
            written = export_to(parlour, folder, force=force)
        except InTheWay as clash:
            for each in clash.names:
                click.echo(f"{click.format_filename(folder / each)} differs.", err=True)
            raise click.ClickException(
                f"The export would replace {count_of(len(clash.names), 'file')}, so nothing was "
                "written. Choose another folder, or add --force."
            ) from None
        except OSError as error:
            where = click.format_filename(error.filename or folder)
            raise click.ClickException(f"{where} cannot be written: {error.strerror}.") from None
    click.echo(f"Wrote {count_of(written, 'file')} to {click.format_filename(folder)}.")


def _read(files: tuple[str, ...], choices: dict[str, Any]) -> tuple[list["Category"], "Blanks"]:
    """Every category in the files; or, having named every file that is refused, exit."""
    from webgame.content.category_files import FileChoices, Unreadable, read_path

    readings = []
    for file in files:
        try:
            readings.append((Path(file), reading := read_path(file, FileChoices(**choices))))
        except Unreadable as refusal:
            click.echo(f"Error: {refusal}", err=True)
            continue
        for warning in reading.warnings:
            _warn(warning)
        if others := " or ".join(map(str, reading.likely)):
            _warn(f"{reading.name}: to read it otherwise, try {others}.")
    if len(readings) < len(files):
        raise click.exceptions.Exit(1)
    apart = list(_kept_apart(readings))
    blanks = {id_: keys for reading in apart for id_, keys in reading.blanks.items()}
    return [each for reading in apart for each in reading.categories], blanks


def _kept_apart(readings: list[tuple[Path, "FileReading"]]) -> Iterator["FileReading"]:
    """Files that share only a title keep a category each. Of two that state one id, one wins."""
    from webgame.content.category_files.ids import id_within

    owners: dict[str, Category] = {
        each.id: each for _, r in readings for each in r.categories if each.id in r.stated_ids
    }
    stated_in: dict[str, str] = {}
    for path, reading in readings:
        ids = {each.id: each.id for each in reading.categories}
        for each in reading.categories:
            if each.id in reading.stated_ids:
                if earlier := stated_in.get(each.id):
                    _warn(f'{reading.name}: the id "{each.id}" replaces that in {earlier}.')
                stated_in[each.id] = reading.name
            elif owners.setdefault(each.id, each) != each:
                ids[each.id] = id_within(str(path.resolve()), each.id)
        yield reading.with_ids(ids)


def _warn(warning: str) -> None:
    click.echo(f"Warning: {warning}", err=True)
