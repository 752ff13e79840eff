from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskSensor

with DAG("sensor_targets", start_date=datetime(2025, 1, 1), schedule=None, default_args={"poke_interval": 1, "timeout": 1}):

    @task
    def many(x):
        return x

    done = EmptyOperator(task_id="done", trigger_rule="all_done")
    [many.expand(x=[1, 2]), BashOperator(task_id="fails", bash_command="exit 1") >> EmptyOperator(task_id="blocked")] >> done
    options = {"external_dag_id": "sensor_targets"}
    done >> [
        ExternalTaskSensor(task_id="mapped", external_task_id="many", **options),
        ExternalTaskSensor(task_id="several", external_task_ids=["fails", "blocked"], allowed_states=["failed", "upstream_failed"], **options),
        ExternalTaskSensor(task_id="running", allowed_states=["running"], **options),
    ]
