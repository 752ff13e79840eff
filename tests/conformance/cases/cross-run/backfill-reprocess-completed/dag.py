from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("redo", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):

    @task.branch(depends_on_past=True)
    def pick(dag_run=None):
        return "filled" if dag_run.run_type == "backfill" else "usual"

    pick() >> [EmptyOperator(task_id="filled"), EmptyOperator(task_id="usual")]
