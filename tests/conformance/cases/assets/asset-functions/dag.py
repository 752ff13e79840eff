from airflow.operators.empty import EmptyOperator
from airflow.sdk import DAG, Asset, Metadata, asset

@asset(schedule=None)
def fn_raw(self):
    yield Metadata(self, {"rows": 2})


@asset(schedule=fn_raw)
def fn_clean(context, fn_raw):
    return [fn_raw.name, context["inlet_events"][fn_raw][-1].extra]


with DAG("fn_report", schedule=[Asset.ref(name="fn_clean")]):
    EmptyOperator(task_id="consume")
