from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("unblock", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True, default_args={"wait_for_downstream": True}):
    EmptyOperator(task_id="a") >> BashOperator(task_id="b", bash_command="exit {{ 1 if ds == '2025-06-01' else 0 }}") >> EmptyOperator(task_id="c")
