from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.bash import BashOperator

with DAG("pull_in_group", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def base():
        return "base"

    @task_group
    def item(n):
        @task
        def first(n, ti):
            ti.xcom_push(key="side", value=n + 100)
            return n

        @task
        def second(ti):
            def plain(value):
                return value if value is None or isinstance(value, (int, str)) else list(value)

            return [
                plain(ti.xcom_pull(task_ids="item.first")),
                plain(ti.xcom_pull(task_ids="item.first", key="side", map_indexes=ti.map_index)),
                plain(ti.xcom_pull(task_ids="first")),
                plain(ti.xcom_pull(task_ids="base")),
                plain(ti.xcom_pull(task_ids="base", map_indexes=ti.map_index)),
                plain(ti.xcom_pull(task_ids=["base", "item.first"], map_indexes=[0])),
            ]

        value = first(n)
        value >> second()
        BashOperator(task_id="shell", bash_command=f"echo {value}").set_upstream(value)
        BashOperator(task_id="side", bash_command="echo $SIDE", env={"SIDE": "{{ ti.map_index }}"})

    base() >> item.expand(n=[1, 2])
