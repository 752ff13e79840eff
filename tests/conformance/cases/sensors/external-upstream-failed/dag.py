from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskSensor

with DAG("ext_up", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="fails", bash_command="exit 1") >> EmptyOperator(task_id="below")
    EmptyOperator(task_id="fine")

with DAG("ext_down", start_date=datetime(2025, 1, 1), schedule=None, params={"t": "fine"}, default_args={"poke_interval": 1, "timeout": 2, "retries": 1, "retry_delay": 1}):
    on = {"external_dag_id": "ext_up"}
    ExternalTaskSensor(task_id="failed_only", external_task_id="below", failed_states=["failed"], **on)
    ExternalTaskSensor(task_id="both", external_task_ids=["below", "fine"], failed_states=["upstream_failed"], **on)
    ExternalTaskSensor(task_id="templated", external_task_id="{{ params.t }}", **on)
    ExternalTaskSensor(task_id="any_end", allowed_states=["success", "failed"], **on)
    ExternalTaskSensor(task_id="soft", failed_states=["failed"], soft_fail=True, **on)
    ExternalTaskSensor(task_id="by_context", external_task_id="fine", execution_date_fn=lambda day, data_interval_end, **_: day, **on)
    ExternalTaskSensor(task_id="naive", external_task_id="fine", execution_date_fn=lambda day: datetime(2025, 6, 1), **on)
