from datetime import datetime, datetime, timedelta, timezone

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskSensor
from airflow.utils.task_group import TaskGroup
from airflow.utils.state import DagRunState, State, TaskInstanceState

with DAG("forms_target", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="good")
    BashOperator(task_id="bad", bash_command="exit 1") >> EmptyOperator(task_id="below")
    with TaskGroup("outer"):
        with TaskGroup("inner"):
            EmptyOperator(task_id="deep")

with DAG("forms_watcher", start_date=datetime(2025, 1, 1), schedule=None, params={"name": "good"}, default_args={"external_dag_id": "forms_target", "poke_interval": 1, "timeout": 2}):
    for name, options in {
        "templated": {"external_task_id": "{{ params.name }}"},
        "ids_as_text": {"external_task_ids": "good"},
        "ids_as_tuple": {"external_task_ids": ("good", "outer.inner.deep")},
        "empty_ids": {"external_task_ids": [], "allowed_states": [DagRunState.FAILED]},
        "group_as_task": {"external_task_id": "outer"},
        "nested_group": {"external_task_group_id": "outer"},
        "either": {"external_task_ids": ["good", "bad"], "allowed_states": [State.SUCCESS, TaskInstanceState.FAILED]},
        "zero_delta": {"external_task_id": "good", "execution_delta": timedelta(0)},
        "fn_text": {"external_task_id": "good", "execution_date_fn": lambda date: "2025-06-01T00:00:00+00:00"},
        "fn_none": {"external_task_id": "good", "execution_date_fn": lambda date: None},
        "fn_tuple": {"external_task_id": "good", "execution_date_fn": lambda date: (date,)},
        "fn_zoned": {"external_task_id": "good", "execution_date_fn": lambda date: date.in_timezone("Asia/Seoul")},
        "fn_no_date": {"external_task_id": "good", "execution_date_fn": lambda: datetime(2025, 6, 1, tzinfo=timezone.utc)},
        "fn_named": {"external_task_id": "good", "execution_date_fn": lambda logical_date, ds: logical_date},
        "fn_twice": {"external_task_id": "good", "execution_date_fn": lambda date: [date, date]},
    }.items():
        ExternalTaskSensor(task_id=name, **options)
