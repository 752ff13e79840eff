from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("past_teardown", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    up = BashOperator(task_id="up", bash_command="true").as_setup()
    up >> BashOperator(task_id="work", bash_command="true", wait_for_downstream=True) >> BashOperator(task_id="down", bash_command="test {{ ds }} != 2025-06-01").as_teardown(setups=up)
