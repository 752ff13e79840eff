from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import ShortCircuitOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("past_gate", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True, default_args={"depends_on_past": True}):
    gate = ShortCircuitOperator(task_id="gate", python_callable=lambda ds: ds != "2025-06-02")
    gate >> BashOperator(task_id="load", bash_command="test {{ ds }} != 2025-06-01") >> EmptyOperator(task_id="publish", trigger_rule="all_done")
