from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

DAILY = Dataset("s3://backfilled/daily")

with DAG("backfilled_producer", start_date=datetime(2025, 5, 1), end_date=datetime(2025, 6, 1), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=False):
    BashOperator(task_id="write", bash_command="true", outlets=[DAILY])

with DAG("backfilled_consumer", start_date=datetime(2025, 1, 1), schedule=[DAILY]):
    EmptyOperator(task_id="read")
