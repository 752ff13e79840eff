from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group

with DAG("group_routes", start_date=datetime(2025, 1, 1), schedule=None):

    @task.branch
    def route(n):
        return "each.even" if n % 2 == 0 else "each.odd"

    @task
    def even(n):
        return f"even {n}"

    @task
    def odd(n):
        return f"odd {n}"

    @task(trigger_rule="none_failed")
    def pick(a, b):
        return a or b

    @task(trigger_rule="none_failed")
    def gather(picked, evens):
        return [list(picked), list(evens)]

    @task_group
    def each(n):
        a, b = even(n), odd(n)
        route(n) >> [a, b]
        return pick(a, b), a

    gather(*each.expand(n=[1, 2, 3]))
