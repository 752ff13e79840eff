from datetime import datetime, datetime
import json

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("lazy_sequence", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def work(n):
        return {"n": n}

    @task
    def use(rows, ti):
        def attempt(call):
            try:
                return call()
            except Exception as error:
                return type(error).__name__

        return [
            attempt(lambda: rows[-1]),
            attempt(lambda: list(rows[1:])),
            attempt(lambda: list(rows[::-1])),
            attempt(lambda: rows[5]),
            attempt(lambda: rows["n"]),
            attempt(lambda: isinstance(rows, list)),
            attempt(lambda: rows == [{"n": 1}, {"n": 2}]),
            attempt(lambda: rows + [1]),
            attempt(lambda: json.dumps(rows)),
            attempt(lambda: {"n": 1} in rows),
            attempt(lambda: list(reversed(rows))),
            attempt(lambda: rows.index({"n": 2})),
            attempt(lambda: isinstance(ti.xcom_pull(task_ids="work"), list)),
            attempt(lambda: list(ti.xcom_pull(task_ids="work", key="n"))),
        ]

    @task
    def forward(rows):
        return rows

    @task
    def nest(rows):
        return {"rows": rows}

    rows = work.expand(n=[1, 2])
    use(rows), forward(rows), nest(rows)
    BashOperator(task_id="shell", bash_command="echo {{ ti.xcom_pull(task_ids='work') | map(attribute='n') | join(',') }}").set_upstream(rows)
