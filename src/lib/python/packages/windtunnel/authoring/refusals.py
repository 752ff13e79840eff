"""Errors as the release raises them, carrying our own advice for the loader to show."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from windtunnel.authoring.exceptions import AirflowException
from windtunnel.authoring.places import Place
from windtunnel.release import behaviour
from windtunnel.standins import tracking

_ID = re.compile(r"[\w.-]+$")
_GROUP_ID = re.compile(r"[\w-]+$")


def advised[Error: BaseException](
    error: Error, advice: str, replace: tuple[str, str] | None = None, place: Place | None = None
) -> Error:
    """Adds the cause and the cure in plain words.

    `replace` is text on or just below the error's line, and what mends it. `place` is for an error
    that is found after its file has run.
    """
    vars(error).update(advice=advice, replace=replace, place=place)
    return error


def refusal(builtin: type[Exception], message: str) -> Exception:
    """An error that older releases raise as `AirflowException`, and newer ones as `builtin`."""
    return (builtin if behaviour("refusesWithBuiltinErrors") else AirflowException)(message)


def closest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_lower_case = {name.lower(): name for name in sorted(known)}
    matches = get_close_matches(word.lower(), by_lower_case, n=1, cutoff=0.75)
    return by_lower_case[matches[0]] if matches else None


def misspelt[Error: BaseException](
    error: Error, word: str, known: Iterable[str], problem: str
) -> Error:
    """Advises on a name that is not among the known ones, with the nearest as a fix."""
    if meant := closest(word, known):
        return advised(error, f"{problem} Did you mean `{meant}`?", (word, meant))
    return advised(error, problem)


def check_id(key: object, limit: int = 250) -> None:
    _check_key(key, _ID, limit, "dashes, dots and underscores")


def check_group_id(key: object) -> None:
    _check_key(key, _GROUP_ID, 200, "dashes and underscores")


def _check_key(key: object, pattern: re.Pattern[str], limit: int, marks: str) -> None:
    if not isinstance(key, str):
        error = TypeError(f"The key has to be a string and is {type(key)}:{key}")
        raise advised(error, "An id is text: put it in quotes, or wrap it in `str()`.")
    if tracking.least_length(key) > limit:
        error = refusal(ValueError, f"The key has to be less than {limit} characters")
        raise advised(error, f"This id has {len(key)} characters. Shorten it.")
    if not pattern.match(key):
        message = f"The key {key!r} has to be made of alphanumeric characters, {marks} exclusively"
        mended = re.sub(r"[^\w-]+", "_", key).strip("_")
        advice = f"An id may hold only letters, digits, {marks}."
        raise advised(refusal(ValueError, message), advice, (key, mended) if mended else None)


def wrong_type(
    name: str, value: object, expected: type | tuple[type, ...], task_id: str | None = None
) -> TypeError:
    wanted = expected if isinstance(expected, type) else expected[0]
    if not behaviour("refusesWithBuiltinErrors"):
        message = (
            f"'{name}' has an invalid type {type(value)} with value {value}, "
            f"expected type is {expected}"
        )
    elif task_id is None:
        message = f"'{name}' must be {expected} (got {value!r} that is a {type(value)})"
    else:
        message = (
            f"'{name}' for task '{task_id}' expects {expected}, "
            f"got {type(value)} with value {value!r}"
        )
    return advised(
        TypeError(message),
        f"`{name}` takes a `{wanted.__name__}`, and was given a `{type(value).__name__}`.",
    )


def refuse_repeats(first: Mapping[str, object], second: Mapping[str, object], why: str) -> None:
    if repeated := sorted(first.keys() & second.keys()):
        plural = "s" if len(repeated) > 1 else ""
        error = TypeError(f"{why} argument{plural}: {', '.join(repeated)}")
        raise advised(error, f"`{repeated[0]}` is given twice. Either fix it or map over it.")
