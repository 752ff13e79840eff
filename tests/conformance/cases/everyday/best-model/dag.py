from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("ev_models", start_date=datetime(2025, 6, 1), schedule=None):
    @task
    def train(depth, rate) -> dict[str, float]:
        return {"score": round(depth * rate, 3), "depth": depth}
    @task.branch
    def judge(results, ti):
        best = max(results, key=lambda r: r["score"])
        ti.xcom_push(key="best", value=best)
        return "deploy" if best["score"] > 0.5 else "keep"
    deploy = BashOperator(task_id="deploy", bash_command="printf 'depth=%d score=%.2f\\n' {{ ti.xcom_pull(task_ids='judge', key='best').depth }} {{ ti.xcom_pull(task_ids='judge', key='best')['score'] }}")
    judge(train.expand(depth=[2, 4], rate=[0.1, 0.2])) >> [deploy, EmptyOperator(task_id="keep")]
