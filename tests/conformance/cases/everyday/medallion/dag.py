from datetime import datetime, timedelta

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

raw, clean = Dataset("s3://ev-lake/raw/orders"), Dataset("s3://ev-lake/clean/orders")
with DAG("ev_bronze", start_date=datetime(2025, 6, 1), schedule=None):
    @task(outlets=[raw], retries=1, retry_delay=timedelta(seconds=2))
    def land(ti, outlet_events):
        outlet_events[raw].extra = {"rows": 10 * ti.try_number}
        if ti.try_number == 1:
            raise ConnectionError("reset")
    land()
with DAG("ev_silver", start_date=datetime(2025, 6, 1), schedule=[raw], catchup=False):
    @task(inlets=[raw])
    def count(inlet_events):
        return inlet_events[raw][-1].extra["rows"]
    @task.branch
    def enough(rows):
        return "write" if rows > 15 else "too_few"
    enough(count()) >> [BashOperator(task_id="write", bash_command="echo written", outlets=[clean]), EmptyOperator(task_id="too_few")]
with DAG("ev_gold", start_date=datetime(2025, 6, 1), schedule=[clean], catchup=False):
    @task
    def why(**context):
        events = context.get("triggering_asset_events") or context.get("triggering_dataset_events")
        return [[e.source_dag_id, e.source_task_id, e.source_run_id.split("__")[0]] for found in events.values() for e in found]
    why()
