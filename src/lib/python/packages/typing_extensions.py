"""This Python is new enough for `typing` to have what the backport adds."""

import typing

from windtunnel.standins import stand_in_attribute


def __getattr__(name: str) -> typing.Any:
    return getattr(typing, name) if hasattr(typing, name) else stand_in_attribute(__name__, name)
