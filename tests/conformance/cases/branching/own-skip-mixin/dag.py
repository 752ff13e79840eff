from datetime import datetime, datetime

from airflow import DAG
from airflow.models.baseoperator import BaseOperator
from airflow.operators.empty import EmptyOperator
from airflow.models.skipmixin import SkipMixin

class Picky(BaseOperator, SkipMixin):
    def execute(self, context):
        self.skip_all_except(context["ti"], "kept")
        raise ValueError


with DAG("own_skips", start_date=datetime(2025, 1, 1), schedule=None):
    Picky(task_id="picky") >> [EmptyOperator(task_id="kept"), EmptyOperator(task_id="dropped"), EmptyOperator(task_id="lenient", trigger_rule="all_done")]
