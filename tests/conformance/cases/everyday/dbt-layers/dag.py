from datetime import datetime

from airflow import DAG
from airflow.models.baseoperator import chain
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.utils.task_group import TaskGroup

MODELS = {"staging": ["orders"], "marts": ["revenue", "churn"]}
with DAG("ev_dbt_layers", start_date=datetime(2025, 6, 1), schedule=None, default_args={"env": {"TARGET": "{{ var.json.ev_dbt.target }}"}, "append_env": True}):
    layers = []
    for layer, models in MODELS.items():
        with TaskGroup(layer) as group:
            for model in models:
                with TaskGroup(model):
                    run = BashOperator(task_id="run", bash_command=f"""
                        set -euo pipefail
                        [[ "{{{{ var.value.ev_dbt_broken }}}}" != "{model}" ]] || exit 2
                        echo "run --select {model}" \\
                          "--target ${{TARGET}} --vars '{{{{ {{'day': ds}} | tojson }}}}'"
                    """)
                    run >> EmptyOperator(task_id="test")
        layers.append(group)
    chain(EmptyOperator(task_id="start"), *layers, EmptyOperator(task_id="end"))
