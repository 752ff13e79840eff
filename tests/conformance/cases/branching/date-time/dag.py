from datetime import datetime, datetime
from datetime import time

from airflow import DAG
from airflow.operators.datetime import BranchDateTimeOperator
from airflow.operators.empty import EmptyOperator

with DAG("branch_time", start_date=datetime(2025, 1, 1), schedule=None):
    bounds = {"inside": (time(23), time(1)), "edge": (None, time(0)), "outside": (datetime(2025, 6, 2), None)}
    for name, (lower, upper) in bounds.items():
        yes, no = EmptyOperator(task_id=f"{name}_yes"), EmptyOperator(task_id=f"{name}_no")
        BranchDateTimeOperator(task_id=name, target_lower=lower, target_upper=upper, follow_task_ids_if_true=yes.task_id, follow_task_ids_if_false=no.task_id, use_task_logical_date=True) >> [yes, no]
