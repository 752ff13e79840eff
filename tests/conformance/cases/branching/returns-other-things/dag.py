from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("branch_things", start_date=datetime(2025, 1, 1), schedule=None):
    for name, choose in {
        "operator": lambda task: task.downstream_list[0],
        "dict": lambda: {"dict_a": 1},
        "tuple": lambda: ("tuple_a", "tuple_b"),
        "true": lambda: True,
        "blank": lambda: "",
        "itself": lambda: "itself",
        "with_none": lambda: ["with_none_a", None],
        "twice": lambda: ["twice_a", "twice_a"],
    }.items():
        BranchPythonOperator(task_id=name, python_callable=choose) >> [EmptyOperator(task_id=f"{name}_a"), EmptyOperator(task_id=f"{name}_b")]
    BranchPythonOperator(task_id="childless", python_callable=lambda: "nowhere")
    BranchPythonOperator(task_id="childless_valid", python_callable=lambda: "dict_a")
