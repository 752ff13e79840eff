from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.sensors.base import BaseSensorOperator

class Tidy(BaseSensorOperator):
    def poke(self, context):
        return False

    def execute(self, context):
        try:
            return super().execute(context)
        except BaseException as error:
            context["ti"].xcom_push(key="left_by", value=type(error).__name__)
            raise


with DAG("tidy_sensor", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=1)}):
    Tidy(task_id="rescheduled", mode="reschedule", poke_interval=14, timeout=5)
    Tidy(task_id="soft", poke_interval=1, timeout=2, soft_fail=True)
    Tidy(task_id="cut_off", poke_interval=30, execution_timeout=timedelta(seconds=3))
