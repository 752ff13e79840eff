from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("wait_kinds", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    BashOperator(task_id="a", bash_command="true", wait_for_downstream=True) >> BashOperator(task_id="skips", bash_command="exit 99")
    EmptyOperator(task_id="b", wait_for_downstream=True) >> BashOperator.partial(task_id="mapped").expand(bash_command=["true", "exit 1"])
    EmptyOperator(task_id="c", wait_for_downstream=True) >> EmptyOperator(task_id="child") >> BashOperator(task_id="grandchild", bash_command="exit 1")
    EmptyOperator(task_id="d", wait_for_downstream=True) >> BashOperator(task_id="down", bash_command="exit 1").as_teardown()
