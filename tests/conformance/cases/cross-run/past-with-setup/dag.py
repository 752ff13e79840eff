from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("past_setup", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True, default_args={"depends_on_past": True}):
    up = EmptyOperator(task_id="up")
    up >> BashOperator(task_id="work", bash_command="exit 1") >> EmptyOperator(task_id="down").as_teardown(setups=up)
