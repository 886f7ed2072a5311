"""Setting up Jinja."""

import re

from flask import Flask
from jinja2 import StrictUndefined
from jinja2.ext import Extension


class _Unindented(Extension):
    """Indentation would add a sixth to a reply. One space stays, since it may part two words."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n +", "\n ", source)


def register(app: Flask) -> None:
    app.jinja_options = app.jinja_options | {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": StrictUndefined,
        "extensions": [_Unindented],
    }


def share_macros(app: Flask) -> None:
    """Last of all, since the macros take the globals as they then are."""
    app.jinja_env.globals["ui"] = app.jinja_env.get_template("_ui.html").module
