from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.empty import EmptyOperator
from airflow.operators.latest_only import LatestOnlyOperator

with DAG("ev_total", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule="@daily", catchup=True, default_args={"depends_on_past": True}, max_active_runs=2):
    @task
    def add(ds, ti):
        if ds.endswith("02") and not Variable.get("ev_total_fixed", None):
            raise RuntimeError("bad day")
        return int(ds[-2:])
    @task.bash
    def publish(value):
        return f"echo $(( {value} * 100 ))"
    publish(add()) >> LatestOnlyOperator(task_id="latest") >> EmptyOperator(task_id="refresh")
