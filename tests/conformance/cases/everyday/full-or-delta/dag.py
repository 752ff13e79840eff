from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models.param import Param
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.utils.edgemodifier import Label
from airflow.utils.task_group import TaskGroup

with DAG("ev_full_delta", start_date=datetime(2025, 6, 1), schedule=None, params={"mode": Param("delta", enum=["full", "delta"]), "tables": Param(["orders", "users"], type="array")}):
    @task.branch
    def choose(params):
        return f"{params['mode']}.prepare"

    pick = choose()
    done = BashOperator(task_id="done", trigger_rule="none_failed_min_one_success", bash_command="echo \"{{ ti.xcom_pull(task_ids=['full.load', 'delta.load']) | select | list | join(';') }}\"")
    for mode in ("full", "delta"):
        with TaskGroup(mode) as group:
            EmptyOperator(task_id="prepare") >> BashOperator(task_id="load", params={"flag": mode[0]}, bash_command="echo -{{ params.flag }} {% for t in params.tables %}--table={{ t }} {% endfor %}")
        pick >> Label(mode) >> group >> done
