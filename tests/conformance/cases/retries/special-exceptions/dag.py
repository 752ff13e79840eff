from datetime import datetime, datetime, timedelta
import sys

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSensorTimeout, AirflowTaskTimeout

with DAG("retry_kinds", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=1)}):

    @task
    def throw(error):
        raise error

    @task
    def leave(code):
        sys.exit(code)

    throw.override(task_id="sensor_timeout")(AirflowSensorTimeout)
    throw.override(task_id="task_timeout")(AirflowTaskTimeout)
    leave.override(task_id="exit_0")(0)
    leave.override(task_id="exit_1")(1)
