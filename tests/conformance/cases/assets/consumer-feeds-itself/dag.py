from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException
from airflow.models import Variable
from airflow.operators.empty import EmptyOperator

LOOP = Dataset("s3://loop/turn")

with DAG("loop_seed", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="seed", outlets=[LOOP])

with DAG("loop_turn", start_date=datetime(2025, 1, 1), schedule=[LOOP]):

    @task(outlets=[LOOP])
    def turn():
        turns = int(Variable.get("loop_turns")) + 1
        Variable.set("loop_turns", str(turns))
        if turns == 3:
            raise AirflowSkipException("enough")
        return turns

    turn()
