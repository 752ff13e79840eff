from datetime import datetime, datetime

from airflow import DAG
from airflow.models.baseoperator import BaseOperator
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.base import BaseSensorOperator
from airflow.models.skipmixin import SkipMixin

class Chooses(BaseOperator, SkipMixin):
    def execute(self, context):
        self.skip_all_except(context["ti"], "kept")


class Senses(BaseSensorOperator, SkipMixin):
    def poke(self, context):
        self.skip_all_except(context["ti"], None)
        return True


with DAG("own_skip_cleared", start_date=datetime(2025, 1, 1), schedule=None):
    Chooses(task_id="choose") >> [EmptyOperator(task_id="kept"), BashOperator(task_id="dropped", bash_command="true")]
    Senses(task_id="sense") >> BashOperator(task_id="sensed", bash_command="true")
