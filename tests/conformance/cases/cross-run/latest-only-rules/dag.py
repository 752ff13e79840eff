from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.latest_only import LatestOnlyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("latest_rules", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 1), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    latest = LatestOnlyOperator(task_id="latest")
    latest >> EmptyOperator(task_id="a") >> EmptyOperator(task_id="lenient", trigger_rule="all_done")
    latest >> EmptyOperator(task_id="direct", trigger_rule="all_done")
    latest >> EmptyOperator(task_id="down").as_teardown()
    [latest, EmptyOperator(task_id="other")] >> EmptyOperator(task_id="both", trigger_rule="one_success")
