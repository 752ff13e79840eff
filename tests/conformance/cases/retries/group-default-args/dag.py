from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.utils.task_group import TaskGroup

def note(name):
    return lambda context: context["ti"].xcom_push(name, [type(context.get("exception")).__name__, str(context["ti"].state), context["ti"].try_number])


with DAG("group_defaults", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 2, "retry_delay": 1, "on_failure_callback": note("dag")}):
    with TaskGroup("g", default_args={"retries": 1, "on_failure_callback": [note("one"), note("two")]}):
        BashOperator(task_id="a", bash_command="exit 1") >> BashOperator(task_id="below", bash_command="true")
        BashOperator(task_id="b", bash_command="exit 1", retries=0, on_failure_callback=None)
        BashOperator(task_id="missing_script", bash_command="run.sh", retries=0)
        BashOperator(task_id="undefined", bash_command="echo {{ nothing }}", retries=0)
