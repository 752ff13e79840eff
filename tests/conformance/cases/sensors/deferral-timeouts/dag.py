from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.models.baseoperator import BaseOperator
from airflow.sensors.base import BaseSensorOperator
from airflow.triggers.temporal import TimeDeltaTrigger

class Defers(BaseOperator):
    def execute(self, context):
        context["ti"].xcom_push("before", 1)
        self.defer(trigger=TimeDeltaTrigger(timedelta(seconds=1 if self.task_id == "fires" else 900)), method_name="resume", kwargs={"n": 5}, timeout=timedelta(seconds=200 if self.task_id == "fires" else 2))

    def resume(self, context, event, n):
        return n


class DeferringSensor(Defers, BaseSensorOperator):
    pass


with DAG("defer_timeouts", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=1)}):
    Defers(task_id="fires")
    Defers(task_id="late")
    DeferringSensor(task_id="sensor")
    DeferringSensor(task_id="soft", soft_fail=True)
