import time
from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.exceptions import AirflowSkipException
from airflow.models.baseoperator import BaseOperator
from airflow.operators.bash import BashOperator
from airflow.sensors.base import BaseSensorOperator

class Job(BaseOperator):
    def execute(self, context):
        self.ti = context["ti"]
        time.sleep(30)

    def on_kill(self):
        self.ti.xcom_push(key="killed", value=True)


class BadKill(Job):
    def on_kill(self):
        raise AirflowSkipException("nothing to stop")


class Waits(BaseSensorOperator):
    def poke(self, context):
        self.ti = context["ti"]
        return False

    def on_kill(self):
        self.ti.xcom_push(key="killed", value=True)


with DAG("kills", start_date=datetime(2025, 1, 1), schedule=None, default_args={"execution_timeout": timedelta(seconds=4)}):
    Job(task_id="job")
    BadKill(task_id="bad_kill")
    Waits(task_id="waits", poke_interval=30)
    BashOperator(task_id="slow_before", bash_command="echo done", pre_execute=lambda context: time.sleep(6))
    BashOperator(task_id="slow_after", bash_command="echo done", post_execute=lambda context, result: time.sleep(6))
    BashOperator(task_id="slow_callback", bash_command="echo done", on_execute_callback=lambda context: time.sleep(6))
    BashOperator(task_id="zero", bash_command="echo done", execution_timeout=timedelta(0))
