from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.models.baseoperator import BaseOperator
from airflow.triggers.temporal import TimeDeltaTrigger

class Twice(BaseOperator):
    def execute(self, context, event=None, turn=0):
        ti = context["ti"]
        ti.xcom_push(f"turn_{turn}", ti.try_number)
        if turn < 2:
            self.defer(trigger=TimeDeltaTrigger(timedelta(seconds=1)), method_name="execute", kwargs={"turn": turn + 1})
        if ti.try_number == 1:
            raise ValueError
        return turn


with DAG("defer_twice", start_date=datetime(2025, 1, 1), schedule=None):
    Twice(task_id="twice", retries=1, retry_delay=timedelta(seconds=1))
