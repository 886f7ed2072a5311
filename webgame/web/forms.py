"""Reading a game's settings from a form."""

from dataclasses import asdict
from typing import Any

import msgspec
from flask import request

from webgame.engine.game import Refusal
from webgame.services.preferences import Preference
from webgame.web.context import parlour
from webgame.web.identity import ensure_player_id


def save_posted(preference: Preference[Any]) -> object:
    """Save whichever of the settings the form holds, or raise a Refusal that names the bad one."""
    player_id = ensure_player_id()
    before = preference.load(parlour(), player_id)
    values = asdict(before)
    # The last value wins, so a hidden "false" can stand before a checkbox.
    values |= {name: request.form.getlist(name)[-1] for name in values if name in request.form}
    try:
        after = msgspec.convert(values, preference.type, strict=False)
    except msgspec.ValidationError as error:
        name = str(error).rpartition("$.")[2].strip("`").replace("_", " ")
        raise Refusal(f"The setting “{name}” is not one of the choices offered.") from None
    if after != before:
        preference.save(parlour(), player_id, after)
    return after
