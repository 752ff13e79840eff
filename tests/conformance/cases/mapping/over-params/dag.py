from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("over_params", start_date=datetime(2025, 1, 1), schedule=None, params={"files": ["a"]}) as demo:

    @task
    def show(x):
        return x

    @task
    def listed(params=None):
        return params["files"]

    show.override(task_id="by_task", map_index_template="{{ task.op_kwargs['x'] }}").expand(x=listed())
    show.override(task_id="bad_label", map_index_template="{{ nothing }}").expand(x=[1])
    show.override(task_id="plain")(demo.param("files"))
    BashOperator.partial(task_id="own", bash_command="echo {{ params.files }} {{ params.k }}").expand(params=[{"k": 1}])
