from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("prev_dates", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True, max_active_runs=1):

    @task
    def show(ds=None, **context):
        names = ["prev_data_interval_start_success", "prev_data_interval_end_success"]
        context["ti"].xcom_push("seen", [str(context[name]) for name in names] + [bool(context["prev_start_date_success"]), context["prev_start_date_success"] is None])
        if ds == "2025-06-02":
            raise ValueError

    show()
