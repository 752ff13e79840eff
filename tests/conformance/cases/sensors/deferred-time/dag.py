from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.sensors.date_time import DateTimeSensorAsync
from airflow.sensors.external_task import ExternalTaskSensor
from airflow.sensors.time_delta import TimeDeltaSensorAsync

with DAG("sensor_async", start_date=datetime(2025, 1, 1), schedule=None):
    DateTimeSensorAsync(task_id="past", target_time=datetime(2025, 1, 1))
    TimeDeltaSensorAsync(task_id="delta", delta=timedelta(hours=1))
    DateTimeSensorAsync(task_id="ends_in_trigger", target_time=datetime(2025, 1, 1), end_from_trigger=True)
    ExternalTaskSensor(task_id="external", external_dag_id="sensor_async", external_task_id="nope", deferrable=True, execution_timeout=timedelta(seconds=10), soft_fail=True)
