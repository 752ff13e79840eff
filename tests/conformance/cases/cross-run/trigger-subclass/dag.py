from datetime import datetime, datetime

from airflow import DAG
from airflow.exceptions import AirflowException, AirflowSkipException
from airflow.operators.bash import BashOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

class Announces(TriggerDagRunOperator):
    def execute(self, context):
        self.conf = {"from": context["ds"]}
        super().execute(context)
        context["ti"].xcom_push(key="after", value=True)
        return "sent"


class Tolerant(TriggerDagRunOperator):
    def execute(self, context):
        try:
            super().execute(context)
        except AirflowException:
            raise AirflowSkipException("the child failed")


with DAG("trigger_subclass", start_date=datetime(2025, 1, 1), schedule=None, default_args={"trigger_dag_id": "trigger_subclass_child"}):
    Announces(task_id="announces", logical_date="2025-05-01")
    Tolerant(task_id="tolerant", logical_date="2025-05-02", wait_for_completion=True, poke_interval=2)
    TriggerDagRunOperator(task_id="hooked", logical_date="2025-05-03", post_execute=lambda context, result: 1 / 0)

with DAG("trigger_subclass_child", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="read", bash_command="echo {{ dag_run.conf['from'] }}")
