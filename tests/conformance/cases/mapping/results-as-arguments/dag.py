from datetime import datetime, datetime
import json

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("mapped_results", start_date=datetime(2025, 1, 1), schedule=None):

    @task(multiple_outputs=True)
    def work(n):
        return {"n": n, "square": n * n}

    def attempt(function):
        try:
            return repr(function())
        except Exception as error:
            return type(error).__name__

    @task
    def look(rows, squares):
        return {
            "squares": list(squares),
            "add": attempt(lambda: squares + [1]),
            "reversed": attempt(lambda: list(reversed(squares))),
            "in": attempt(lambda: 4 in squares),
            "index": attempt(lambda: squares.index(4)),
            "last": attempt(lambda: squares[-1]),
            "beyond": attempt(lambda: squares[5]),
            "step": attempt(lambda: list(squares[::-1])),
            "tail": attempt(lambda: list(squares[-2:])),
            "equal": attempt(lambda: squares == [1, 4, 9]),
            "bool": attempt(lambda: bool(squares)),
            "list": attempt(lambda: isinstance(squares, list)),
            "key": attempt(lambda: rows["n"]),
            "json": attempt(lambda: json.dumps(squares)),
            "sort": attempt(lambda: squares.sort()),
            "hash": attempt(lambda: type(hash(squares))),
        }

    @task
    def nested(squares):
        return {"all": squares}

    rows = work.expand(n=[1, 2, 3])
    look(rows, rows["square"])
    nested(rows["square"])
    BashOperator(task_id="templated", bash_command="echo {{ ti.xcom_pull(task_ids='work', key='square') | join(',') }} {{ ti.xcom_pull(task_ids='work', key='square') | sum }}") << rows
