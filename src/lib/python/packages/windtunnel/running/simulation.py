"""The commands of `Runtime`, for one simulation."""

import json
from typing import Any

from windtunnel.authoring.exceptions import ParamValidationError
from windtunnel.running import budget, callbacks, deployment, log, outcomes, process
from windtunnel.running.attempt import Attempt
from windtunnel.running.dag_run import Record
from windtunnel.running.edition import Edition
from windtunnel.running.steps import Job, Leg, Step
from windtunnel.running.timeline import Awaiting, Suspended, Timeline


class Simulation:
    def __init__(self) -> None:
        self._edition: Edition
        self._attempts: dict[int, Attempt] = {}
        self._latest: Job

    def discard(self, attempts: list[int]) -> None:
        for number in attempts:
            if attempt := self._attempts.pop(number, None):
                attempt.dismantle()

    def load(self, request: Record, _files: int) -> Record:
        self._edition = Edition(request)
        return self._edition.first.spec

    def start(self, request: Record, files: int) -> Step | Awaiting:
        self._latest = self._attempts[request["id"]] = self._new_attempt(request)
        return self._latest.step(request["now"], request["deadline"], files)

    def resume(self, request: Record, files: int) -> Step | Awaiting:
        attempt = self._latest = self._attempts[request["id"]]
        if kind := request.get("sensorRaises"):
            attempt.end_waiting(kind, request["now"])
        return self._latest.step(request["now"], request["deadline"], files)

    def answer(self, value: object, files: int) -> Step | Awaiting:
        return self._latest.answer(value, files)

    def callback(self, request: Record, files: int) -> Step | Awaiting:
        instance = request["instance"]
        if instance is None:
            self._latest = self._dag_callback(request)
        else:
            attempt = self._attempts.get(instance["attemptId"])
            attempt = attempt or self._new_attempt(request | instance | {"reschedules": 0})
            self._latest = attempt.callback(request)
        return self._latest.step(request["now"], None, files)

    def conf_problem(self, request: Record, _files: int) -> str | None:
        try:
            deployment.check_conf(request["dag"], json.loads(request["conf"]))
        except ParamValidationError as error:
            return str(error)
        return None

    def _new_attempt(self, request: Record) -> Attempt:
        return Attempt(request, self._edition.source_for(request))

    def _dag_callback(self, request: Record) -> Job:
        imported = self._edition.first
        dag: Any = imported.folder.dags[request["run"]["dag"]]
        pristine = imported.reach_of(dag, dag)

        def work() -> Leg:
            process.begin(request["seed"], imported.environment.copy)
            try:
                context = callbacks.context_for_dag(dag, request["run"], request["reason"])
                callbacks.call_each(getattr(dag, f"on_{request['event']}_callback"), context)
            except Suspended:
                raise
            except BaseException as error:
                budget.refill()
                return Leg(outcomes.raised(error))
            finally:
                log.finish()
                pristine.restore()
            return Leg({"kind": "returned"}).with_stand_ins()

        return Job(lambda now, _: Timeline(work, now, can_wait=False))
