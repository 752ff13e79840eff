from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.sensors.date_time import DateTimeSensor
from airflow.sensors.filesystem import FileSensor
from airflow.sensors.time_delta import TimeDeltaSensor
from airflow.sensors.weekday import DayOfWeekSensor

with DAG("sensor_kinds", start_date=datetime(2025, 1, 1), schedule=None, default_args={"poke_interval": 1, "timeout": 1}):
    TimeDeltaSensor(task_id="delta", delta=timedelta(hours=1))
    DateTimeSensor(task_id="moment", target_time="{{ logical_date.add(hours=1) }}")
    DateTimeSensor(task_id="never", target_time=datetime(2099, 1, 1), soft_fail=True)
    DayOfWeekSensor(task_id="sunday", week_day="Sunday", use_task_logical_date=True)
    DayOfWeekSensor(task_id="monday", week_day={"Monday"}, use_task_logical_date=True)
    FileSensor(task_id="no_connection", filepath="/tmp", fs_conn_id="nope", soft_fail=True)
