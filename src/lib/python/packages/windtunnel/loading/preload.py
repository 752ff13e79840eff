"""What nearly every DAG file needs, made ready once: each simulation starts from the same memory."""

from importlib import import_module

from airflow._surface import listing_of
from airflow._table import HOMES
from windtunnel.loading import source

_MODULES = (
    "airflow._advice",
    "windtunnel.authoring.decorators.dag",
    "windtunnel.authoring.decorators.task",
    "windtunnel.authoring.decorators.task_group",
    "windtunnel.authoring.label",
    "windtunnel.operators.bash",
    "windtunnel.operators.empty",
    "windtunnel.operators.python",
)


def install() -> None:
    for module in _MODULES:
        import_module(module)
    for release in HOMES:
        listing_of(release)
    source.take_user_modules()
