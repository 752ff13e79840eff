"""The default of arguments for which `None` is a value."""

from __future__ import annotations


class ArgNotSet:
    def __repr__(self) -> str:
        return "NOTSET"

    def __deepcopy__(self, memo: object) -> ArgNotSet:
        return self


NOTSET = ArgNotSet()
