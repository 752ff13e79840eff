from datetime import datetime, timedelta

from airflow.decorators import dag, task
from airflow.operators.python import PythonOperator

@dag("ev_paged", start_date=datetime(2025, 6, 1), schedule=None, render_template_as_native_obj=True)
def paged(total: int = 3, size: int = 3):
    @task
    def offsets(total, size):
        return list(range(0, total, size))
    @task(max_active_tis_per_dag=1, retries=2, retry_delay=timedelta(seconds=1), retry_exponential_backoff=True)
    def fetch(offset, size, total, ti=None):
        if offset == 3 and ti.try_number < 2:
            raise TimeoutError("429")
        return [{"id": n} for n in range(offset, min(offset + size, total))]
    @task
    def flatten(pages):
        return [row["id"] for page in pages for row in page]
    ids = flatten(fetch.partial(size=size, total="{{ params.total }}").expand(offset=offsets(total, size)))
    PythonOperator(task_id="store", python_callable=lambda ids: [type(ids).__name__, len(ids)], op_kwargs={"ids": "{{ ti.xcom_pull(task_ids='flatten') }}"}).set_upstream(ids)
paged()
