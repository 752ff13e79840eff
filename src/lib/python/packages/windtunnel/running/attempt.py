"""An attempt is a chain of legs: the body, each later poke, a trigger, the method after it."""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from windtunnel import release
from windtunnel.authoring.exceptions import (
    AirflowRescheduleException,
    AirflowSensorTimeout,
    AirflowSkipException,
    AirflowTaskTimeout,
    TaskDeferred,
)
from windtunnel.authoring.operator import BaseOperator
from windtunnel.authoring.places import running_line
from windtunnel.running import (
    body,
    budget,
    callbacks,
    clock,
    context,
    isolation,
    log,
    outcomes,
    process,
    sensing,
    task_instance,
    timeline,
)
from windtunnel.running.context import Context
from windtunnel.running.dag_run import Record
from windtunnel.running.deferral import Deferral
from windtunnel.running.edition import Source
from windtunnel.running.outcomes import Outcome
from windtunnel.running.steps import Job, Leg, Next
from windtunnel.running.timeline import Suspended, Timeline
from windtunnel.standins import tracking


class _Kept(NamedTuple):
    """The attempt's process, as one leg leaves it for the next."""

    operator: Any
    context: Context
    state: isolation.Reach
    error: BaseException | None


class _Sensed(NamedTuple):
    instant: int
    value: Any
    kept: _Kept
    # What the sensor's loop raises, if it ended without a yes.
    error: BaseException | None = None


class Attempt(Job):
    def __init__(self, request: Record, source: Source) -> None:
        self._request = request
        self._import, self._task, self._pristine, self._is_stale = source
        self._legs = 0
        self._kept: _Kept | None = None
        self._context: Context
        self._body: Timeline
        # The sensors that the body has waited for. A replay of it does not wait for them again.
        self._sensed: list[_Sensed] = []
        self._sensors_met = 0
        self._pause: Leg | None = None
        self._last_poke: _Sensed
        super().__init__(self._body_leg(body.call_execute))

    def _body_leg(self, method: body.Method) -> Next:
        def work() -> Leg:
            self._sensors_met = 0
            return Leg(body.run(self._task, self._new_context(), method))

        def begin(now: int, deadline: int | None) -> Timeline:
            self._sensed = []
            self._body = self._timeline(work, None, now, deadline)
            return self._body

        return begin

    def _new_context(self) -> Context:
        request = self._request
        record = request | {"state": "running", "startDate": request["now"], "endDate": None}
        ti = task_instance.view_of(request["run"], record)
        ti.task, ti._is_own = self._task, True
        self._context = Context.of(ti, request["run"], request["reschedules"])
        return self._context

    def _timeline(
        self,
        work: Callable[[], Leg],
        kept: _Kept | None,
        now: int,
        deadline: int | None,
        can_wait: bool = True,
    ) -> Timeline:
        seed = self._request["seed"] + (self._legs << 32)
        file = None if kept else self._task.dag.fileloc
        self._legs += 1

        def one_pass() -> Leg:
            self._import.folder.enter(self._task.dag_id)
            modules = len(sys.modules)
            if kept:
                kept.state.restore()
                self._context = kept.context
            process.begin(seed, self._environment, file)
            sensing.waiter, self._pause = self, None
            if self._is_stale:
                tracking.touch("top-level values from the first import")
            try:
                return self._conclude(work)
            finally:
                budget.refill()
                sensing.waiter = None
                self._pristine.restore()
                if len(sys.modules) != modules:
                    self._import.forget_late_imports()

        return Timeline(one_pass, now, deadline, can_wait)

    def _environment(self) -> dict[str, str]:
        return self._import.environment | context.as_environment(self._context)

    def _conclude(self, work: Callable[[], Leg]) -> Leg:
        error: BaseException | None = None
        try:
            leg = work()
        except BaseException as caught:
            error, leg = caught, None
        # What halted the code counts, even if the code caught it or raised something else.
        error = budget.halted_by() or error
        budget.refill()
        if isinstance(error, Suspended):
            if self._pause:
                return self._pause
            raise error
        log.finish()
        if error:
            leg = self._leg_after(error)
        assert leg
        if leg.then is None and self._has_callbacks():
            self._kept = self._keep(self._context["ti"].task, error)
        return leg.with_stand_ins()

    def _leg_after(self, error: BaseException) -> Leg:
        if isinstance(error, AirflowRescheduleException):
            return Leg({"kind": "rescheduled", "until": clock.to_instant(error.reschedule_date)})
        if isinstance(error, TaskDeferred):
            deferral = Deferral(error)
            log.info(f"Deferring to {type(deferral.trigger).__name__}")
            return Leg(deferral.outcome_for(self._context["ti"].task), self._trigger_leg(deferral))
        context.save_conf(self._context)
        outcome = outcomes.raised(error)
        if context.lacks_conf(self._context, error):
            outcome["error"]["lacksConf"] = True
        if self._task.retries and not self._context["ti"].task.retries:
            outcome["error"]["retriesDropped"] = True
        return Leg(outcome)

    def _keep(self, operator: Any, error: BaseException | None = None) -> _Kept:
        state = isolation.carry_over(self._pristine, operator, self._task)
        return _Kept(operator, self._context, state, error)

    def dismantle(self) -> None:
        """Breaks its cycles, which spares the collector.

        Not where it may hold the user's objects, whose finalizers would run in another attempt.
        """
        if self._kept is None and self._task.operator_class.__module__.startswith("windtunnel."):
            if hasattr(self, "_context"):
                self._context.dismantle()
            self.__dict__.clear()

    # Sensors

    def wait_for(self, sensor: Any, context: Any) -> Any:
        poked = sensing.poke(sensor, context, sensor is self._context["ti"].task)
        if poked.outcome is None:
            return poked.value
        if running_line() or type(sensor).on_kill is not BaseOperator.on_kill:
            timeline.emit("wrapsSensor", True)
        self._sensors_met += 1
        line = timeline.current()
        if self._sensors_met > len(self._sensed):
            log.finish()
            self._pause = self._after_poke(sensor, poked).with_stand_ins()
            raise line.suspend()
        sensed = self._sensed[self._sensors_met - 1]
        line.jump_to(sensed.instant)
        sensed.kept.state.restore()
        vars(sensor).update(vars(sensed.kept.operator))
        if sensed.error:
            raise sensed.error
        return sensed.value

    def end_waiting(self, kind: str, now: int) -> None:
        """The engine has ended the sensor's loop. The next step raises that in the body."""
        error = self._last_poke.kept.error
        if kind == "reschedule":
            error = AirflowRescheduleException(clock.to_datetime(now))
        elif kind == "skip":
            error = AirflowSkipException("The sensor gave up softly.")
        elif kind == "task-timeout":
            error = AirflowTaskTimeout("Timeout: the task ran past its execution_timeout")
        elif kind == "sensor-timeout":
            error = AirflowSensorTimeout("The sensor has timed out.")
        self._next = self._rest_of_body(self._last_poke._replace(error=error))

    def _rest_of_body(self, sensed: _Sensed) -> Next:
        def begin(now: int, deadline: int | None) -> Timeline:
            self._sensed.append(sensed._replace(instant=now))
            self._body.continue_at(now, deadline)
            return self._body

        return begin

    def _after_poke(self, sensor: Any, poked: sensing.Poke) -> Leg:
        kept = self._kept = self._keep(sensor, poked.error)
        self._last_poke = _Sensed(clock.now(), poked.value, kept)

        def poke_again() -> Leg:
            context.activate(kept.context)
            is_the_task = sensor is kept.context["ti"].task
            poked = sensing.poke(sensor, kept.context, is_the_task)
            return self._after_poke(sensor, poked)

        if poked.outcome is None:
            return Leg(None, self._rest_of_body(self._last_poke))
        return Leg(poked.outcome, lambda now, limit: self._timeline(poke_again, kept, now, limit))

    # Triggers

    def _trigger_leg(self, deferral: Deferral) -> Next:
        def work() -> Leg:
            outcome: Outcome = deferral.run_trigger()
            fired = outcome["kind"] == "fired"
            return Leg(outcome, self._body_leg(deferral.call_method) if fired else begin)

        def begin(now: int, _deadline: int | None) -> Timeline:
            return self._timeline(work, None, now, None)

        return begin

    # Callbacks

    def _has_callbacks(self) -> bool:
        task = self._task
        return bool(
            task.on_failure_callback
            or task.on_success_callback
            or task.on_retry_callback
            or task.on_skipped_callback
        )

    def callback(self, request: Record) -> Job:
        """They run in the attempt's process, and so see what it left."""
        kept = self._kept

        def work() -> Leg:
            if not kept:
                self._prepare_quietly()
            callbacks.note_ending(self._context, request, kept and kept.error)
            task = self._context["ti"].task
            had_outlets = bool(task.outlets)
            if not task.is_mapped or release.behaviour("unbuiltInstanceCallsBack"):
                chosen = getattr(task, f"on_{request['event']}_callback")
                callbacks.call_each(chosen, self._context)
            if had_outlets and release.behaviour("assetEventsFollowCallback"):
                self._context["outlet_events"].send(task.outlets)
            return Leg({"kind": "returned"})

        return Job(lambda now, _: self._timeline(work, kept, now, None, can_wait=False))

    def _prepare_quietly(self) -> None:
        """A fault took the body's place, so nothing is rendered yet."""
        try:
            context.activate(self._new_context())
            body.prepare(self._task, self._context)
        except Exception as error:
            log.exception(error)
        context.activate(None)
