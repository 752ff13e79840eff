"""A Variable, connection or environment variable that the scenario does not have."""

from collections.abc import Callable

from windtunnel import release
from windtunnel.standins import tracking

_NAMES = {
    "variable": "Variable",
    "connection": "connection",
    "env": "environment variable",
}


def stands_in(kind: str, name: str) -> bool:
    """Reports it as missing, and tells whether a stand-in should take its place."""
    tracking.note_missing(kind, name)
    if release.stands_in_for_missing():
        tracking.touch(f"{_NAMES[kind]} {name}")
    return release.stands_in_for_missing()


def path_stands_in(path: str) -> bool:
    """Pasted code comes without the files of its deployment, so what follows is a guess."""
    if release.stands_in_for_missing():
        tracking.touch(f"file {path}")
        tracking.guess()
    return release.stands_in_for_missing()


def stand_in_or_raise[T](kind: str, name: str, make: Callable[[str], T], error: Exception) -> T:
    if stands_in(kind, name):
        return make(name)
    vars(error).update(
        advice=f"This scenario has no {_NAMES[kind]} named {name}. Add it, or let it stand in.",
        fix={"kind": "stand-in", "label": "Use a stand-in"},
    )
    raise error
