from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator, ShortCircuitOperator

class After(BranchPythonOperator):
    def execute(self, context):
        chosen = super().execute(context)
        context["ti"].xcom_push(key="after", value=chosen)
        return chosen


class Catches(ShortCircuitOperator):
    def execute(self, context):
        try:
            return super().execute(context)
        except Exception as error:
            return type(error).__name__


with DAG("after_skip", start_date=datetime(2025, 1, 1), schedule=None):
    After(task_id="branch", python_callable=lambda: "a") >> [EmptyOperator(task_id="a"), EmptyOperator(task_id="b")]
    Catches(task_id="gate", python_callable=lambda: False) >> EmptyOperator(task_id="child") >> EmptyOperator(task_id="grandchild", trigger_rule="all_done")
