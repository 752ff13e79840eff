from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("timeout_past", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True, max_active_runs=1, dagrun_timeout=timedelta(seconds=25), max_consecutive_failed_dag_runs=1):
    PythonSensor(task_id="wait", python_callable=lambda ds: ds > "2025-06-01", mode="reschedule", poke_interval=600, depends_on_past=True) >> EmptyOperator(task_id="after", depends_on_past=True)
