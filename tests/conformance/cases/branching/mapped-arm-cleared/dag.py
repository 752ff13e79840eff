from datetime import datetime

from airflow import DAG
from airflow.decorators import task, task_group

with DAG("mapped_arm_cleared", start_date=datetime(2025, 6, 1), schedule=None):
    @task.branch
    def pick(ti):
        return "rows" if ti.try_number == 1 else "other"
    @task
    def rows():
        return [1, 2]
    @task
    def step(n):
        return n
    @task_group
    def each(n):
        return step(step(n))
    @task(trigger_rule="none_failed_min_one_success")
    def join(values, other):
        return [list(values or []), other]
    listed, other = rows(), step.override(task_id="other")(0)
    pick() >> [listed, other]
    join(each.expand(n=listed), other)
