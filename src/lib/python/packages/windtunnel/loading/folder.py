"""Loads a whole DAG folder, and keeps its DAG objects for the tasks that will run."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from types import ModuleType
from typing import Any

from windtunnel.authoring.assets import Asset
from windtunnel.authoring.dag import DAG
from windtunnel.bridge import ask
from windtunnel.loading import discovery, hints, retrying, source
from windtunnel.loading.activation import activate_assets
from windtunnel.loading.dag_file import DagFile
from windtunnel.loading.specs import Spec, dag_spec
from windtunnel.standins import assumptions, tracking


class LoadedFolder:
    def __init__(self) -> None:
        self.dags: dict[str, DAG] = {}
        self.modules: dict[str, ModuleType] = {}
        self.file_of: dict[str, DagFile] = {}
        self.assets: dict[str, Asset] = {}

    def enter(self, dag_id: str) -> None:
        """Each DAG file has its own copy of the helpers it imports. This makes one's current."""
        modules = self.file_of[dag_id].modules
        self.modules.update(modules)
        sys.modules.update(modules)


_current = LoadedFolder()


def current() -> LoadedFolder:
    return _current


def load_folder(files: Mapping[str, str]) -> dict[str, Any]:
    """Gives the `Folder` of `engine/contracts/spec.ts`."""
    global _current
    texts = {path: source.clean(text) for path, text in files.items()}
    source.write(texts)
    source.take_user_modules()
    tracking.begin()
    assumptions.made.clear()
    candidates = discovery.candidates(texts)
    parsed = _parse([path for path in candidates if discovery.passes_safe_mode(texts[path])])
    stood_in = {"standIns": tracking.touched(), "missing": tracking.missing()}

    loaded = LoadedFolder()
    specs = _describe(parsed, loaded)
    errors: list[Spec] = []
    if failed := [file for file in parsed if file.error]:
        from windtunnel.loading.errors import import_error

        errors = [import_error(file, texts) for file in failed]
    for dag_id in loaded.dags:
        loaded.enter(dag_id)
    _current = loaded
    return {
        "dags": list(specs.values()),
        "importErrors": errors,
        "hints": hints.gather(candidates, parsed, texts),
        **stood_in,
    }


def _parse(paths: list[str]) -> list[DagFile]:
    allowance = ask("limits")["tasks"]
    parsed: list[DagFile] = []
    for path in paths:
        parsed.append(retrying.parse(path, allowance))
        allowance -= sum(dag.task_count for dag in parsed[-1].dags)
    return parsed


def _describe(parsed: list[DagFile], loaded: LoadedFolder) -> dict[str, Spec]:
    """Of two DAGs with one id, the later replaces the earlier, as it does in Airflow's database."""
    uris = {name: uri for file in parsed for name, uri in file.scope.asset_uris.items()}
    loaded.assets = activate_assets(parsed)
    uris |= {asset.name: uri for uri, asset in loaded.assets.items()}
    specs: dict[str, Spec] = {}
    for file in parsed:
        file.scope.asset_uris.update(uris)
        for dag in file.dags:
            try:
                specs[dag.dag_id] = dag_spec(dag, lambda name: uris.get(name, name))
            except Exception as error:
                file.reject(dag, error)
            else:
                loaded.dags[dag.dag_id] = dag
                loaded.file_of[dag.dag_id] = file
    return specs
