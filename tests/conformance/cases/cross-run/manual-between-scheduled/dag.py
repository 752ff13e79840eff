from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("between", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):

    @task(depends_on_past=True)
    def a(ti=None, dag_run=None, data_interval_start=None):
        ti.xcom_push("seen", [str(data_interval_start), ti.xcom_pull(task_ids="a", key="mark", include_prior_dates=True)])
        ti.xcom_push("mark", str(dag_run.logical_date))
        if dag_run.run_type == "manual":
            raise ValueError

    a()
