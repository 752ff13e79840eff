from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.exceptions import AirflowException, AirflowSkipException, AirflowSensorTimeout
from airflow.sensors.base import BaseSensorOperator

class Lenient(BaseSensorOperator):
    def poke(self, context):
        return False

    def execute(self, context):
        try:
            super().execute(context)
        except AirflowSensorTimeout:
            return "late"
        except AirflowSkipException:
            return "soft"


class Cleans(BaseSensorOperator):
    def poke(self, context):
        raise ValueError("broken")

    def execute(self, context):
        try:
            return super().execute(context)
        except ValueError:
            return "recovered"


class Finally(BaseSensorOperator):
    def poke(self, context):
        return False

    def execute(self, context):
        try:
            return super().execute(context)
        finally:
            context["ti"].xcom_push(key="closed", value=True)


class Retries(Lenient):
    def execute(self, context):
        if super().execute(context):
            raise AirflowException("try again")


with DAG("wrapped_sensor", start_date=datetime(2025, 1, 1), schedule=None, default_args={"poke_interval": 1, "timeout": 2}):
    Lenient(task_id="lenient")
    Lenient(task_id="soft", soft_fail=True)
    Lenient(task_id="rescheduled", mode="reschedule", poke_interval=12)
    Cleans(task_id="cleans")
    Finally(task_id="closes")
    Retries(task_id="retries", retries=1, retry_delay=timedelta(seconds=1))
