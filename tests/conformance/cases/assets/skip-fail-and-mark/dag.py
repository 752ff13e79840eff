from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import ShortCircuitOperator

with DAG("asset_quiet", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="skips", bash_command="exit 99", outlets=[Dataset("test://quiet/skips")])
    BashOperator(task_id="fails", bash_command="exit 1", outlets=[Dataset("test://quiet/fails")])
    EmptyOperator(task_id="empty", outlets=[Dataset("test://quiet/empty")])
    gate = ShortCircuitOperator(task_id="gate", python_callable=lambda: False, outlets=[Dataset("test://quiet/gate")])
    gate >> EmptyOperator(task_id="below")

for name in ("skips", "fails", "empty", "gate"):
    with DAG(f"asset_quiet_{name}", start_date=datetime(2025, 1, 1), schedule=[Dataset(f"test://quiet/{name}")]):
        EmptyOperator(task_id="consume")
