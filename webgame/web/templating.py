"""Setting up Jinja."""

from collections.abc import Callable
from functools import lru_cache

from flask import Flask
from jinja2 import StrictUndefined

Macro = Callable[..., str]

_REMEMBERED_DRAWINGS = 96  # of each macro: enough for a household's games in progress


def register(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.jinja_env.globals.update(
        remembered=remembered,
        frozen=lambda items: frozenset(items.items()),
    )


def remembered(macro: Macro) -> Macro:
    """Keep what a macro draws. It must depend on nothing but its arguments."""
    return lru_cache(maxsize=_REMEMBERED_DRAWINGS)(macro)


def share_macros(app: Flask) -> None:
    """Last of all, since the macros take the globals as they then are."""
    app.jinja_env.globals["ui"] = app.jinja_env.get_template("_ui.html").module
