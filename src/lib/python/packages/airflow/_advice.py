"""Where a name should be imported from, and what to say about an import that failed."""

from __future__ import annotations

from airflow._facade import is_provider, listing_for
from airflow._surface import Listing, listing_of
from airflow._table import FRONT_DOORS, HOMES
from windtunnel.authoring.refusals import closest
from windtunnel.release import release_name

# Names that a release dropped, and what took their place.
_SUCCESSORS = {"DummyOperator": "EmptyOperator", "Dataset": "Asset", "DatasetAlias": "AssetAlias"}
_REMOVED = {
    "days_ago": "Use a fixed date, such as `datetime(2025, 1, 1)`.",
    "apply_defaults": "Remove it: operators apply `default_args` by themselves.",
    "SubDagOperator": "Use a `TaskGroup`.",
}


def home_of(name: str, listing: Listing | None = None) -> str | None:
    """The module that the release's documentation imports a name from."""
    listing = listing or listing_of(release_name())
    for module in FRONT_DOORS[listing.release]:
        origin = (listing.names_in(module) or {}).get(name)
        if origin and not origin.moved:
            return module
    definers = listing.definers_of(name)
    implemented = [module for module in definers if module in HOMES[listing.release]]
    # `chain` is in two modules, of which the one under `utils` is only a deprecated wrapper.
    return min(implemented or definers, key=lambda module: ".utils." in module, default=None)


def modern_home(module: str, name: str) -> tuple[str, str] | None:
    """What `from module import name` should say in this release, if that can be known."""
    listing = listing_for(module)
    origin = listing.origin(module, name)
    if is_provider(module) or (origin and not origin.moved):
        return module, name
    if origin:
        in_provider = origin.module.startswith("airflow.providers.")
        front = None if in_provider else home_of(origin.name)
        return front or origin.module, origin.name
    for candidate in (name, _SUCCESSORS.get(name)):
        if candidate and (home := home_of(candidate)):
            return home, candidate
    return None


def about_name(module: str, name: str) -> tuple[str, tuple[str, str] | None]:
    """Advice on a name that a module lacks, and the respelling that mends it."""
    listing = listing_for(module)
    problem = f"In Airflow {release_name()}, `{module}` has no `{name}`."
    if name in _REMOVED:
        return f"{problem} {_REMOVED[name]}", None
    if home := modern_home(module, name):
        return f"{problem} Write `from {home[0]} import {home[1]}`.", None
    if meant := closest(name, listing.names_in(module) or ()):
        return f"{problem} Did you mean `{meant}`?", (name, meant)
    return problem, None


def about_module(module: str) -> tuple[str, tuple[str, str] | None]:
    problem = f"Airflow {release_name()} has no module `{module}`."
    parent, _, name = module.rpartition(".")
    paths = [each.rpartition(".") for each in listing_for(module).modules()]
    siblings = [child for package, _, child in paths if package == parent]
    if meant := closest(name, [*siblings, *["providers"] * (parent == "airflow")]):
        return f"{problem} Did you mean `{parent}.{meant}`?", (module, f"{parent}.{meant}")
    return problem, None
