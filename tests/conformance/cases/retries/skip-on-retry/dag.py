from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowFailException, AirflowSkipException
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("skip_on_retry", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 2, "retry_delay": timedelta(seconds=1)}):

    @task
    def work(kind, ti):
        ti.xcom_push(key=f"try_{ti.try_number}", value=kind)
        if ti.try_number == 1:
            raise ValueError
        raise AirflowSkipException if kind == "skip" else AirflowFailException

    @task.branch
    def pick(ti):
        return "nowhere" if ti.try_number == 1 else "a"

    @task.short_circuit
    def gate(ti):
        return 1 / (ti.try_number - 1) < 0

    work.expand(kind=["skip", "fail"]) >> EmptyOperator(task_id="after", trigger_rule="all_done")
    pick() >> [EmptyOperator(task_id="a"), EmptyOperator(task_id="b")]
    gate() >> EmptyOperator(task_id="c")
    BashOperator(task_id="codes", bash_command="exit {{ ti.try_number + 5 }}", skip_on_exit_code=[7])
