"""Finds the user's own lines in a traceback or on the stack."""

import inspect
import linecache
import traceback
from typing import NamedTuple

DAG_FOLDER = "/opt/airflow/dags/"


class Frame(NamedTuple):
    file: str
    line: int
    function: str

    @property
    def source(self) -> str:
        return linecache.getline(DAG_FOLDER + self.file, self.line).strip()


def user_frames(error: BaseException) -> list[Frame]:
    """Outermost first."""
    return [
        Frame(frame.f_code.co_filename.removeprefix(DAG_FOLDER), line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename.startswith(DAG_FOLDER) and line
    ]


def importing_file() -> str | None:
    """The path of the DAG file whose top level is running, if any is."""
    outermost = None
    frame = inspect.currentframe()
    while frame:
        if frame.f_code.co_filename.startswith(DAG_FOLDER):
            outermost = frame.f_code
        frame = frame.f_back
    return outermost.co_filename if outermost and outermost.co_name == "<module>" else None
