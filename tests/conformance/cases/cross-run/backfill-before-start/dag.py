from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("backfill_early", start_date=datetime(2025, 6, 3), end_date=datetime(2025, 6, 3), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    EmptyOperator(task_id="a") >> EmptyOperator(task_id="b", depends_on_past=True)
