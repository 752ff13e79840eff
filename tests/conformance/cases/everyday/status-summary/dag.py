from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowException
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.utils.state import State

with DAG("ev_status", start_date=datetime(2025, 6, 1), schedule=None):
    work = [BashOperator(task_id=f"sync_{name}", bash_command=command) for name, command in [("a", "exit 0"), ("b", "exit 1"), ("c", "sleep 20; exit 99")]]
    @task(trigger_rule="all_done")
    def final(dag_run, ti):
        states = {t.task_id: t.current_state() for t in dag_run.get_task_instances() if t.task_id != ti.task_id}
        ti.xcom_push("states", states)
        failed = [t.task_id for t in dag_run.get_task_instances(state=State.FAILED)]
        if failed:
            raise AirflowException(f"failed: {failed}")
    work >> EmptyOperator(task_id="merge") >> final()
