/** Scenarios that exercise the graph and the timeline, and the way to open one. */
import { scenarioForFiles } from '../../../src/lib/scenario/defaults';
import { encodeLink } from '../../../src/lib/scenario/link';
import type { Scenario } from '../../../src/lib/scenario/schema';

const IMPORTS = `from datetime import datetime, timedelta
from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import PythonOperator
from airflow.utils.edgemodifier import Label
from airflow.utils.task_group import TaskGroup

def work(name, **more):
    return PythonOperator(task_id=name, python_callable=lambda: None, **more)

`;

export const scenarioWith = (body: string, more: Partial<Scenario> = {}): Scenario => ({
	...scenarioForFiles({ 'dag.py': IMPORTS + body }),
	...more
});

export const SHOP = `with DAG("shop", schedule=None):
    @task
    def square(n):
        return n * n

    with TaskGroup("clean") as clean:
        work("orders") >> work("dedupe")
    fetch = work("fetch", retries=1)
    fetch >> Label("rows") >> clean >> work("load", trigger_rule="none_failed")
    fetch >> square.expand(n=[1, 2, 3])
`;

/** Layers of `width` tasks, each task below two of the layer before. */
export const mesh = (tasks: number, width: number): Scenario =>
	scenarioWith(`with DAG("mesh", schedule=None, max_active_tasks=32):
    tasks = [work(f"step_{n}") for n in range(${tasks})]
    for n in range(${width}, ${tasks}):
        above = n - n % ${width} - ${width}
        for column in {n % ${width}, (n + 1) % ${width}}:
            tasks[above + column] >> tasks[n]
`);

/** Hourly runs of a chain of tasks. */
export const hourly = (runs: number, tasks: number, more: Partial<Scenario> = {}): Scenario =>
	scenarioWith(
		`with DAG("hourly", schedule="@hourly", start_date=datetime(2025, 6, 1), catchup=True):
    tasks = [work(f"step_{n}") for n in range(${tasks})]
    for before, after in zip(tasks, tasks[1:]):
        before >> after
`,
		{ start: '2025-06-01T00:30:00Z', until: runs * 3600, ...more }
	);

export const playPath = (scenario: Scenario): string => `play/#${encodeLink(scenario)}`;
