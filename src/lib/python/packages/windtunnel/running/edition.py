"""One loading of the DAG folder. After a deploy, attempts under way keep theirs."""

import sys
from typing import Any

from windtunnel import bridge
from windtunnel.authoring.places import user_path
from windtunnel.loading import folder
from windtunnel.running import budget, environ, isolation, process, randomness, timeline, tracebacks


class Edition:
    def __init__(self, request: dict[str, Any]) -> None:
        self._request = request
        tracebacks.sources.update(request["files"])
        self.spec = self._load()

    def _load(self) -> dict[str, Any]:
        def work() -> dict[str, Any]:
            randomness.forget_file_seeds()
            process.begin(self._request["seed"], environ.of_scenario)
            return folder.load_folder(self._request["files"])

        line = timeline.Timeline(work, self._request["now"], can_wait=False)
        progress = line.advance(bridge.ask("saveFiles"))
        assert isinstance(progress, timeline.Progress)
        budget.refill()
        self.folder = folder.current()
        self.environment = environ.ENVIRON.copy()
        self._modules = set(sys.modules)
        self._pristine = isolation.Pristine()
        self._is_used_up = False
        return progress.result

    def task(self, dag_id: str, task_id: str) -> tuple[Any, isolation.Reach]:
        """A task that reaches an iterator, which cannot be put back, gets the files run anew."""
        dag = self.folder.dags[dag_id]
        task = dag.task_dict[task_id]
        reach = self.reach_of(task, dag)
        if reach.has_iterator and self._is_used_up:
            files = bridge.ask("saveFiles")
            self._load()
            bridge.ask("restoreFiles", version=files)
            return self.task(dag_id, task_id)
        self._is_used_up |= reach.has_iterator
        return task, reach

    def reach_of(self, task: Any, dag: Any) -> isolation.Reach:
        self.folder.enter(dag.dag_id)
        return self._pristine.of(task, dag)

    def forget_late_imports(self) -> None:
        """A module of the user's that an attempt imported is imported afresh by the next."""
        for name in sys.modules.keys() - self._modules:
            file = vars(sys.modules[name]).get("__file__") if sys.modules[name] else None
            if isinstance(file, str) and user_path(file):
                del sys.modules[name]
            else:
                self._modules.add(name)
