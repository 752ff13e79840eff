from datetime import datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import ShortCircuitOperator

a, b = Dataset("ev_table_a"), Dataset("ev_table_b")
with DAG("ev_load_a", start_date=datetime(2025, 6, 1), schedule=None):
    BashOperator(task_id="load", bash_command="echo 1") >> EmptyOperator(task_id="publish", outlets=[a])
with DAG("ev_load_b", start_date=datetime(2025, 6, 1), schedule=None):
    check = ShortCircuitOperator(task_id="check", python_callable=lambda dag_run: dag_run.conf.get("rows"))
    check >> EmptyOperator(task_id="publish", outlets=[b], trigger_rule="all_done")
with DAG("ev_mart", start_date=datetime(2025, 6, 1), schedule=(a & b), catchup=False):
    @task
    def build(ti, dag_run):
        return [str(dag_run.run_type), ti.xcom_pull(dag_id="ev_load_a", task_ids="load")]
    build()
