"""`ti` in the context."""

import itertools
import logging
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote

from windtunnel import release
from windtunnel.authoring.notset import NOTSET
from windtunnel.running import dag_run, deployment, serde, timeline, xcom
from windtunnel.running.dag_run import Record, date_field, stored_date
from windtunnel.running.xcom import XCOM_RETURN_KEY, LazyXComSequence, as_list
from windtunnel.standins import StandIn

type Indexes = int | Iterable[int] | None


class TaskInstanceKey(NamedTuple):
    dag_id: str
    task_id: str
    run_id: str
    try_number: int = 1
    map_index: int = -1


class InstanceView:
    """What a task sees of an instance in every release."""

    start_date = date_field("startDate")
    end_date = date_field("endDate")
    hostname = "localhost"
    rendered_map_index: str | None = None

    def __init__(self, run: Record, record: Record) -> None:
        self._run = run
        self._record = record
        self.dag_id: str = run["dag"]
        self.run_id: str = run["runId"]
        self.task_id: str = record["task"]
        self.map_index: int = record["mapIndex"]
        self.try_number: int = record["tryNumber"]
        self.max_tries: int = record["maxTries"]
        self.state: str | None = None if record["state"] == "none" else record["state"]

    @cached_property
    def task(self) -> Any:
        return deployment.dag(self.dag_id).task_dict[self.task_id]

    @property
    def log_url(self) -> str:
        run = quote(self.run_id)
        return f"http://localhost:8080/dags/{self.dag_id}/runs/{run}/tasks/{self.task_id}"

    mark_success_url = log_url

    def xcom_push(self, key: str, value: Any, **_: object) -> None:
        xcom.push(xcom.Owner(self.dag_id, self.run_id, self.task_id, self.map_index), key, value)

    def get_previous_dagrun(self, state: str | None = None, session: object = None) -> Any:
        return dag_run.previous_run(self._run, state)

    def get_template_context(self, *_: object, **__: object) -> Any:
        from windtunnel.running.context import Context

        return Context.of(self, self._run)

    def xcom_for_argument(self, upstream: Any, key: str) -> Any:
        """What an `XComArg` stands for, or `NOTSET`."""
        value = self._pull_argument(upstream, key)
        if value is NOTSET and key != XCOM_RETURN_KEY and upstream.multiple_outputs:
            whole = self._pull_argument(upstream, XCOM_RETURN_KEY)
            return whole[key] if isinstance(whole, StandIn) else value
        return value

    def _pull_argument(self, upstream: Any, key: str) -> Any:
        raise NotImplementedError

    def _relevant_indexes(self, upstream: Any) -> int | range | None:
        if self.map_index < 0:
            return None
        found = timeline.read(
            "relevantIndexes",
            dag=self.dag_id,
            runId=self.run_id,
            task=self.task_id,
            mapIndex=self.map_index,
            upstream=upstream.task_id,
        )
        return range(*found) if isinstance(found, list) else found

    def _all_values(self, upstream: Any, key: str) -> LazyXComSequence:
        return LazyXComSequence(xcom.MappedValues(self.dag_id, self.run_id, upstream.task_id, key))


class TaskInstance(InstanceView):
    """The database model."""

    test_mode = False
    queue = "default"
    note = None
    log = logging.getLogger("airflow.task")

    def __repr__(self) -> str:
        index = f" map_index={self.map_index}" if self.map_index >= 0 else ""
        return f"<TaskInstance: {self.dag_id}.{self.task_id} {self.run_id}{index} [{self.state}]>"

    @property
    def execution_date(self) -> datetime | None:
        return stored_date(self._run["logicalDate"])

    @property
    def duration(self) -> float | None:
        start, end = self.start_date, self.end_date
        return (end - start).total_seconds() if start and end else None

    @property
    def key(self) -> TaskInstanceKey:
        return TaskInstanceKey(
            self.dag_id, self.task_id, self.run_id, self.try_number, self.map_index
        )

    dag_run = property(lambda self: self.get_dagrun())
    operator = property(lambda self: self.task.task_type)
    pool = property(lambda self: self.task.pool)
    pool_slots = property(lambda self: self.task.pool_slots)
    priority_weight = property(lambda self: self.task.priority_weight)
    task_display_name = property(lambda self: self.task_id)
    queued_dttm = InstanceView.start_date
    prev_attempted_tries = property(lambda self: self.try_number)
    next_try_number = property(lambda self: self.try_number + 1)
    previous_ti = property(lambda self: self.get_previous_ti())
    previous_ti_success = property(lambda self: self.get_previous_ti("success"))

    def get_dagrun(self, session: object = None) -> Any:
        return dag_run.view_of(self._run)

    def current_state(self, session: object = None) -> str | None:
        latest = self.get_dagrun().get_task_instance(self.task_id, map_index=self.map_index)
        return latest.state if latest else None

    def refresh_from_db(self, session: object = None, lock_for_update: bool = False) -> None:
        self.state = self.current_state()

    def is_eligible_to_retry(self) -> bool:
        return bool(self.task.retries) and self.try_number <= self.max_tries

    def get_previous_ti(self, state: str | None = None, session: object = None) -> Any:
        run = self.get_previous_dagrun(state)
        return run and run.get_task_instance(self.task_id)

    def get_previous_execution_date(self, state: str | None = None, session: object = None) -> Any:
        previous = self.get_previous_ti(state)
        return previous and previous.execution_date

    def get_previous_start_date(self, state: str | None = None, session: object = None) -> Any:
        previous = self.get_previous_ti(state)
        return previous and previous.start_date

    def xcom_pull(
        self,
        task_ids: str | Iterable[str] | None = None,
        dag_id: str | None = None,
        key: str | None = XCOM_RETURN_KEY,
        include_prior_dates: bool = False,
        session: object = None,
        *,
        map_indexes: Indexes = None,
        default: Any = None,
    ) -> Any:
        tasks, indexes = as_list(task_ids), as_list(map_indexes)
        dag = dag_id or self.dag_id
        found = xcom.find(dag, self.run_id, tasks, key or None, indexes, include_prior_dates)
        if isinstance(task_ids, str | None) and not isinstance(map_indexes, Iterable):
            if not found:
                return default
            if map_indexes is not None or found[0]["mapIndex"] < 0:
                return serde.loads(found[0]["value"])
        return LazyXComSequence(xcom.in_order(found, tasks, indexes))

    def _pull_argument(self, upstream: Any, key: str) -> Any:
        indexes = self._relevant_indexes(upstream)
        if indexes is None and deployment.is_mapped(upstream):
            return self._all_values(upstream, key) or NOTSET
        return self.xcom_pull(upstream.task_id, key=key, map_indexes=indexes, default=NOTSET)


class RuntimeTaskInstance(InstanceView):
    """The task SDK's, which asks an API server for everything."""

    def __repr__(self) -> str:
        return (
            f"RuntimeTaskInstance(task_id={self.task_id!r}, dag_id={self.dag_id!r}, "
            f"run_id={self.run_id!r}, try_number={self.try_number}, map_index={self.map_index})"
        )

    def xcom_pull(
        self,
        task_ids: str | Iterable[str] | None = None,
        dag_id: str | None = None,
        key: str = XCOM_RETURN_KEY,
        include_prior_dates: bool = False,
        *,
        map_indexes: Any = NOTSET,
        default: Any = None,
        run_id: str | None = None,
    ) -> Any:
        def find(task: str, indexes: list[int] | None) -> list[Record]:
            place = (dag_id or self.dag_id, run_id or self.run_id)
            return xcom.find(*place, [task], key, indexes, include_prior_dates)

        one_task = isinstance(task_ids, str | None)
        tasks = [self.task_id] if task_ids is None else as_list(task_ids) or []
        values: list[Any] = []
        if map_indexes is NOTSET:
            for task in tasks:
                # Here Airflow forgets `default`.
                values += map(serde.loads, xcom.in_order(find(task, None), None, None) or ["null"])
            return values[0] if one_task and len(values) == 1 else values
        indexes = [-1] if map_indexes is None else as_list(map_indexes) or []
        for task, index in itertools.product(tasks, indexes):
            found = find(task, [index])
            value = serde.loads(found[0]["value"]) if found else None
            values.append(default if value is None else value)
        return values[0] if one_task and isinstance(map_indexes, int | None) else values

    def _pull_argument(self, upstream: Any, key: str) -> Any:
        if upstream.is_mapped:
            return self._all_values(upstream, key)
        indexes: Indexes = None
        if group := upstream.get_closest_mapped_task_group():
            if group is self.task.get_closest_mapped_task_group():
                indexes = self.map_index
            else:
                instances = dag_run.instances_of(self._run, [upstream.task_id])
                indexes = sorted(one["mapIndex"] for one in instances if one["mapIndex"] >= 0)
        return self.xcom_pull(upstream.task_id, key=key, map_indexes=indexes, default=NOTSET)

    @staticmethod
    def get_dagrun_state(dag_id: str, run_id: str) -> str:
        return timeline.read("runs", dag=dag_id, runId=run_id)[0]["state"]

    @staticmethod
    def get_dr_count(
        dag_id: str,
        logical_dates: list[datetime] | None = None,
        run_ids: list[str] | None = None,
        states: list[str] | None = None,
    ) -> int:
        runs = _runs(dag_id, logical_dates, run_ids)
        return sum(not states or run["state"] in states for run in runs)

    @staticmethod
    def get_task_states(
        dag_id: str,
        map_index: int | None = None,
        task_ids: list[str] | None = None,
        task_group_id: str | None = None,
        logical_dates: list[datetime] | None = None,
        run_ids: list[str] | None = None,
    ) -> dict[str, dict[str, str | None]]:
        tasks = deployment.tasks_of_group(dag_id, task_group_id) if task_group_id else task_ids
        states: dict[str, dict[str, str | None]] = {}
        for run in _runs(dag_id, logical_dates, run_ids):
            for ti in (InstanceView(run, one) for one in dag_run.instances_of(run, tasks)):
                if map_index in (None, ti.map_index):
                    name = ti.task_id if ti.map_index < 0 else f"{ti.task_id}_{ti.map_index}"
                    states.setdefault(ti.run_id, {})[name] = ti.state
        return states

    @classmethod
    def get_ti_count(cls, dag_id: str, *, states: list[str] | None = None, **filters: Any) -> int:
        runs = cls.get_task_states(dag_id, **filters).values()
        return sum(not states or (state or "null") in states for r in runs for state in r.values())


def _runs(dag: str, dates: list[datetime] | None, run_ids: list[str] | None) -> list[Record]:
    runs = dag_run.runs_at(dag, dates or None)
    return [run for run in runs if not run_ids or run["runId"] in run_ids]


def view_of(run: Record, record: Record) -> Any:
    cls = TaskInstance if release.behaviour("tasksReachDatabase") else RuntimeTaskInstance
    return cls(run, record)
