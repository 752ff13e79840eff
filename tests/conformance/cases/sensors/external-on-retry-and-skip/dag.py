from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskSensor
from airflow.utils.task_group import TaskGroup

with DAG("ext_mix_source", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="ok", bash_command="true")
    BashOperator(task_id="skips", bash_command="exit 99")
    BashOperator(task_id="fails", bash_command="exit 1") >> EmptyOperator(task_id="below")
    with TaskGroup("g"):
        EmptyOperator(task_id="a")
        BashOperator(task_id="b", bash_command="exit 99")

with DAG("ext_mix", start_date=datetime(2025, 1, 1), schedule=None):

    def wait(name, **options):
        ExternalTaskSensor(task_id=name, external_dag_id="ext_mix_source", poke_interval=1, timeout=1, retry_delay=timedelta(seconds=1), **options)

    wait("both", external_task_ids=["ok", "skips"], allowed_states=["success", "skipped"])
    wait("fail_wins", external_task_ids=["fails", "skips"], failed_states=["failed"], skipped_states=["skipped"], retries=1)
    wait("soft", external_task_id="fails", failed_states=["failed"], soft_fail=True, retries=1)
    wait("whole", failed_states=["failed"], retries=1)
    wait("group", external_task_group_id="g", skipped_states=["skipped"])
    wait("group_any", external_task_group_id="g", allowed_states=["success", "skipped"])
    wait("templated", external_task_id="{{ 'o' ~ 'k' }}", check_existence=True)
    wait("by_name", external_task_id="ok", execution_date_fn=lambda day, dag_run, **_: dag_run.logical_date)
