from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskSensor

with DAG("dates_target", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="work", bash_command="test {{ ds }} = 2025-06-01") >> EmptyOperator(task_id="after")

with DAG("dates_sensor", start_date=datetime(2025, 1, 1), schedule=None):
    options = {"external_dag_id": "dates_target", "timeout": 1, "poke_interval": 1}
    both = {**options, "execution_date_fn": lambda date, **context: [date, date - timedelta(days=1)]}
    ExternalTaskSensor(task_id="needs_both", external_task_id="work", **both)
    ExternalTaskSensor(task_id="either_state", allowed_states=["success", "failed"], **both)
    ExternalTaskSensor(task_id="skips", external_task_ids=["work", "after"], skipped_states=["upstream_failed"], **both)
    ExternalTaskSensor(task_id="templated", external_task_id="{{ 'work' }}", execution_delta=timedelta(days=1), **options)
