"""A file's failure as an `ImportError` of `engine/contracts/spec.ts`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from airflow import _facade
from airflow._surface import listing_of
from windtunnel import release
from windtunnel.authoring.places import locate, user_path
from windtunnel.authoring.scope import TooManyTasks
from windtunnel.bridge import ask
from windtunnel.loading import discovery
from windtunnel.loading.advice import Advice, Spot, advise
from windtunnel.loading.dag_file import DagFile
from windtunnel.running.tracebacks import user_frames
from windtunnel.standins import tracking


def import_error(file: DagFile, texts: Mapping[str, str]) -> dict[str, Any]:
    error = file.error
    assert error is not None
    path, line = _where(error)
    spot = Spot(path, line, texts[path]) if path in texts and line else None
    report = {
        "path": file.path,
        "type": type(error).__name__,
        "message": _message(error),
        "file": path or file.path,
        "line": line,
    }
    if isinstance(error, TooManyTasks):
        limit = f"This folder has more than {ask('limits')['tasks']:,} tasks, which is our limit."
        advice = "Make fewer tasks: a smaller DAG behaves the same way."
        return report | {"message": limit, "advice": advice, "unsupported": True}
    if _lacks_member(error):
        return report | {
            "advice": "Airflow has this, but it is not simulated.",
            "unsupported": True,
        }
    advice = advise(error, spot, texts)
    if other := _release_that_loads(file, error, texts):
        suits = f"This file loads on Airflow {other}."
        fix = {"kind": "release", "label": f"Switch to Airflow {other}", "release": other}
        advice = Advice(f"{advice.text} {suits}" if advice.text else suits, fix)
    if advice.text is None and tracking.excuses(error):
        blame = "A stand-in gave this code a made-up value, so Airflow itself may well load it."
        return report | {"advice": blame, "unsupported": True}
    return report | {"advice": advice.text, "fix": advice.fix}


def _message(error: BaseException) -> str:
    try:
        return error.msg if isinstance(error, SyntaxError) and error.msg else str(error)
    except Exception:
        return type(error).__name__


def _where(error: BaseException) -> tuple[str | None, int | None]:
    if place := vars(error).get("place"):
        return locate(place)
    if isinstance(error, SyntaxError) and (path := user_path(error.filename or "")):
        return path, error.lineno
    frames = user_frames(error)
    return (frames[-1].file, frames[-1].line) if frames else (None, None)


def _lacks_member(error: BaseException) -> bool:
    """Whether it asked one of our objects for something that Airflow's own has."""
    if not isinstance(error, AttributeError) or error.name is None:
        return False
    listing = listing_of(release.release_name())
    ours = (kind for kind in type(error.obj).__mro__ if kind.__module__.startswith("windtunnel."))
    return any(error.name in listing.members_of(kind.__name__) for kind in ours)


def _release_that_loads(
    file: DagFile, error: BaseException, texts: Mapping[str, str]
) -> str | None:
    """Tries the file on the other releases, unless no release could matter to this error."""
    if isinstance(error, (SyntaxError, NameError)) or not isinstance(error, Exception):
        return None
    record = tracking.save()
    try:
        for other in ask("releases"):
            if other["release"] != release.release_name():
                tracking.begin()
                with release.pretending(other):
                    if discovery.passes_safe_mode(texts[file.path]):
                        if DagFile(file.path, ask("limits")["tasks"]).error is None:
                            return other["release"]
        return None
    finally:
        tracking.restore(record)
        _facade.forget_modules()
