from datetime import datetime, datetime

import pendulum
from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("date_forms", start_date=datetime(2025, 1, 1), schedule=None):
    for name, options in {
        "day": {"logical_date": "2025-05-01"},
        "space": {"logical_date": "2025-05-02 03:04:05"},
        "offset": {"logical_date": "2025-05-03T09:00:00+09:00"},
        "nodash": {"logical_date": "20250505"},
        "naive": {"logical_date": datetime(2025, 5, 6)},
        "zoned": {"logical_date": pendulum.datetime(2025, 5, 7, tz="Asia/Seoul")},
        "words": {"logical_date": "yesterday"},
        "same_date": {"logical_date": "2025-05-01", "trigger_run_id": "another"},
        "text_false": {"logical_date": "2025-05-01", "skip_when_already_exists": "{{ false }}"},
    }.items():
        step = TriggerDagRunOperator(task_id=name, trigger_dag_id="date_forms_child", trigger_rule="all_done", **options)
        if name != "day":
            step.dag.get_task("day") >> step

with DAG("date_forms_child", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="a")
