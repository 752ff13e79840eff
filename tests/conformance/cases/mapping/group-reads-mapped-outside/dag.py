from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.bash import BashOperator

with DAG("group_inputs", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def letters():
        return {"a": 1, "b": 2}

    @task
    def double(n):
        return n * 2

    @task
    def use(pair, n, everything, fixed):
        return [list(pair), n, list(everything), fixed]

    doubled = double.expand(n=[1, 2])

    @task_group
    def each(pair, n, fixed):
        use(pair, n, doubled, fixed)
        BashOperator(task_id="shell", bash_command="echo $DAY {{ ti.map_index }}", env={"DAY": fixed})

    each.partial(fixed="{{ ds }}").expand(pair=letters(), n=doubled)
