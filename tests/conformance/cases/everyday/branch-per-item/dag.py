from datetime import datetime

from airflow import DAG
from airflow.decorators import task, task_group

with DAG("ev_routes", start_date=datetime(2025, 6, 1), schedule=None):
    @task
    def orders():
        return [{"id": 1, "total": 50}, {"id": 2, "total": 500}]
    @task_group
    def handle(order):
        @task.branch
        def route(order):
            return "handle.review" if order["total"] > 100 else "handle.accept"
        @task
        def review(order):
            return f"reviewed {order['id']}"
        @task
        def accept(order):
            return f"accepted {order['id']}"
        @task(trigger_rule="none_failed_min_one_success")
        def record(a, b):
            return a or b
        a, b = review(order), accept(order)
        route(order) >> [a, b]
        return record(a, b)
    @task
    def summary(lines):
        return "; ".join(lines)
    summary(handle.expand(order=orders()))
