from datetime import datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import PythonOperator

def process(execution_date, **kwargs):
    return execution_date.strftime("%Y%m%d")
with DAG("ev_old", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 1), schedule="@daily", catchup=True, default_args={"owner": "etl", "email": ["etl@example.com"], "email_on_failure": False, "email_on_retry": False, "retries": 1, "retry_delay": timedelta(seconds=1)}) as dag:
    a = PythonOperator(task_id="process", python_callable=process, dag=dag)
    b = BashOperator(task_id="dates", bash_command="echo {{ yesterday_ds }} {{ next_ds }} {{ prev_ds_nodash }}")
    c = PythonOperator(task_id="lenient", python_callable=lambda **kw: [str(kw.get("execution_date")), str(kw.get("tomorrow_ds"))])
    [a, b, c] >> EmptyOperator(task_id="end", trigger_rule="one_success")
