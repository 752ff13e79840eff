"""Keeps one simulation from leaving anything in the interpreter for the next."""

import importlib
import os
import sys
import warnings
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from windtunnel.running.snapshot import Snapshot

HOME = "/opt/airflow"
_RECURSION_LIMIT = 1000
_HEAP_TYPE, _IMMUTABLE_TYPE = 1 << 9, 1 << 8
_LIBRARY_FOLDERS = ("/lib/", __file__.rpartition("windtunnel/running/")[0], "built-in", "frozen")
_HOST_MODULES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")

# With these names, code can change what a snapshot of modules and classes does not hold.
_BEYOND_REPAIR = frozenset(
    """
    windtunnel ctypes gc monitoring addaudithook settrace setprofile __code__ __defaults__
    __kwdefaults__ __globals__ __closure__ __subclasses__ __bases__ f_globals _getframe reload
    register register_adapter register_converter register_dialect register_error register_namespace
    copyreg add_type setlocale setfirstweekday field_size_limit addLevelName set_int_max_str_digits
    """.split()
)

_baseline = Snapshot()
_libraries: dict[str, ModuleType] = {}
_adapters: dict[str, Callable[[Any], None]] = {}
_spoilers: list[str] = []


class _HideHost:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name.partition(".")[0] in _HOST_MODULES:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def install(adapters: dict[str, Callable[[Any], None]]) -> None:
    """`adapters` alter a standard module as soon as it is imported."""
    _adapters.update(adapters)
    sys.dont_write_bytecode = True
    sys.meta_path[:] = [_HideHost, *(f for f in sys.meta_path if type(f).__name__ != "JsFinder")]
    for name in [name for name in sys.modules if name.partition(".")[0] in _HOST_MODULES]:
        del sys.modules[name]
    bootstrap = vars(importlib)["_bootstrap"]
    load = bootstrap._load_unlocked

    def load_and_remember(spec: ModuleSpec) -> ModuleType:
        module = load(spec)
        _remember(spec.name, module)
        return module

    bootstrap._load_unlocked = load_and_remember
    for container in (sys.path, sys.meta_path, sys.path_hooks, sys.argv, warnings.filters):
        _baseline.keep(container)
    for name, module in list(sys.modules.items()):
        _remember(name, module)


def _remember(name: str, module: ModuleType) -> None:
    origin = getattr(vars(module).get("__spec__"), "origin", None) or ""
    if not origin.startswith(_LIBRARY_FOLDERS):
        return
    if name in _adapters:
        _adapters[name](module)
    _libraries[name] = module
    if name == __name__:
        return
    _baseline.keep_attributes(module)
    for cls in [value for value in vars(module).values() if isinstance(value, type)]:
        if cls.__flags__ & (_HEAP_TYPE | _IMMUTABLE_TYPE) == _HEAP_TYPE and cls.__module__ == name:
            _baseline.keep_attributes(cls)
            for attribute, value in vars(cls).items():
                if type(value) in (dict, list, set) and not attribute.startswith("_"):
                    _baseline.keep(value)


def restore() -> None:
    _baseline.restore()
    for name in sys.modules.keys() - _libraries.keys():
        if name.partition(".")[0] not in ("airflow", "__main__"):
            del sys.modules[name]
    sys.modules.update(_libraries)
    sys.path_importer_cache.pop("", None)
    restore_process()


def restore_process() -> None:
    """What belongs to a process, and so to one attempt."""
    sys.setrecursionlimit(_RECURSION_LIMIT)
    if decimal := _libraries.get("decimal"):
        decimal.setcontext(decimal.Context())
    try:
        if os.getcwd() == HOME:
            return
    except FileNotFoundError:
        pass
    os.makedirs(HOME, exist_ok=True)
    os.chdir(HOME)


def inspect_code(code: CodeType) -> None:
    for word in (*code.co_names, *code.co_consts):
        if isinstance(word, CodeType):
            inspect_code(word)
        elif isinstance(word, str) and word.partition(".")[0] in _BEYOND_REPAIR:
            spoil(word)


def spoil(reason: str) -> None:
    _spoilers.append(reason)


def is_spoiled() -> bool:
    return bool(_spoilers)
