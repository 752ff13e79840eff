from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("past_upstream", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    BashOperator(task_id="a", bash_command="exit {{ {'2025-06-01': 1, '2025-06-02': 99, '2025-06-03': 1}[ds] }}") >> EmptyOperator(task_id="b", depends_on_past=True) >> EmptyOperator(task_id="c", trigger_rule="all_done")
