from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.sensors.python import PythonSensor
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("soft_past", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    wait = PythonSensor(task_id="wait", python_callable=lambda ds: ds != "2025-06-01", timeout=0, poke_interval=1, soft_fail=True, wait_for_downstream=True)

    @task(depends_on_past=True)
    def load(ti):
        return ti.xcom_pull(task_ids="load", default="first")

    wait >> load()
