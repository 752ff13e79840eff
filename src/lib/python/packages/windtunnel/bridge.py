"""Synchronous calls into TypeScript. The services are listed in `host/services.ts`."""

from collections.abc import Callable
from json import JSONDecoder, JSONEncoder
from typing import Any


class HostError(Exception):
    """A service threw; the message is its own."""


class _Host:
    """The functions that the host hands over once, at boot."""

    call: Callable[[str, str], str]
    set_clock: Callable[[float], bool]


_host = _Host()
_decode = JSONDecoder().raw_decode
# Only plain data crosses, and `json.dumps` would spend as long again on checks.
dumps = JSONEncoder(check_circular=False, separators=(",", ":")).encode


def loads(text: str) -> Any:
    return _decode(text)[0]


def connect(call: Callable[[str, str], str], set_clock: Callable[[float], bool]) -> None:
    _host.call = call
    _host.set_clock = set_clock


def ask(service: str, /, **query: object) -> Any:
    reply = loads(_host.call(service, dumps(query)))
    if "error" in reply:
        raise HostError(reply["error"])
    return reply.get("value")


def set_host_clock(instant: int) -> bool:
    """Moves the clock that C code reads, and tells whether files were used since the last move."""
    return _host.set_clock(float(instant))
