"""The host's one way into Python: a command and its JSON in, JSON out."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from windtunnel import bridge, release, standins
from windtunnel.bridge import dumps, loads
from windtunnel.loading import preload, source
from windtunnel.running import budget, clock, environ, interpreter, log, outside, randomness
from windtunnel.running.simulation import Simulation
from windtunnel.running.timeline import Awaiting


@cache
def prepare() -> None:
    """All of taking the interpreter over that needs no host, and so can be kept in a snapshot."""
    for part in (budget, clock, randomness, environ, standins):
        part.install()
    source.on_compile.append(budget.watch)
    interpreter.adapt(outside.ADAPTERS)
    preload.install()


def connect(
    call: Callable[[str, str], str], set_clock: Callable[[float], bool]
) -> Callable[[str, int, str], str]:
    """Takes the interpreter over, once, and gives the function that runs a command."""
    prepare()
    bridge.connect(call, set_clock)
    interpreter.hide_host()
    log.begin()
    simulation = Simulation()
    runs: dict[int, Any] = {}

    def handle(message: str, slot: int, dag_run: str) -> str:
        try:
            return run(message, slot, dag_run)
        except BaseException:
            # Pyodide reads the traceback from the real stream.
            sys.stderr = sys.__stderr__
            raise

    def run(message: str, slot: int, dag_run: str) -> str:
        nonlocal simulation
        command, request, files, discarded = loads(message)
        if command == "reset":
            simulation = _begin(request)
            return "{}"
        if dag_run:
            runs[slot] = loads(dag_run)
        if slot:
            request["run"] = runs[slot]
        simulation.discard(discarded)
        result = getattr(simulation, command)(request, files)
        if isinstance(result, Awaiting):
            return dumps({"awaiting": result._asdict()})
        return dumps({"value": result})

    return handle


def _begin(environment: dict[str, Any]) -> Simulation:
    release.configure(environment)
    standins.forget_modules()
    budget.forgive()
    log.reset_loggers()
    return Simulation()
