from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException
from airflow.operators.empty import EmptyOperator

with DAG("teardown_reads", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def create(how):
        if how == "fail":
            raise ValueError(how)
        return {"id": how}

    @task
    def work(how):
        raise AirflowSkipException if how == "skip" else ValueError

    @task
    def delete(first, second, result):
        return [first, second, result]

    good, bad = create("ok"), create("fail")
    delete(good, bad, work("fail") << good).as_teardown(setups=[good, bad])
    delete(good["id"], None, None).as_teardown()
    only = task(create.function, multiple_outputs=True)("ok")
    delete(only["id"], only["gone"], work("skip") << only).as_teardown(setups=only) >> EmptyOperator(task_id="after")
