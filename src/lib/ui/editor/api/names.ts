/** The importable names that the editor offers, with each release's preferred module. */
import type { Release } from '../../../releases/names';

export interface ApiName {
	modules: Partial<Record<Release, string>>;
	about: string;
}

type Homes = ApiName['modules'];
const sdk = (old: string): Homes => ({ '2.10': `airflow${old}`, '3.1': 'airflow.sdk' });
const standard = (module: string): Homes => ({
	'2.10': `airflow.${module}`,
	'3.1': `airflow.providers.standard.${module}`
});
const both = (module: string): Homes => ({
	'2.10': `airflow.${module}`,
	'3.1': `airflow.${module}`
});

// prettier-ignore
const ROWS: [string, Homes, string][] = [
	['DAG', sdk(''), 'A set of tasks, the order between them and a schedule.'],
	['dag', sdk('.decorators'), 'Turns a function into a DAG. Call the function, or Airflow finds nothing.'],
	['task', sdk('.decorators'), 'Turns a function into a task; what it returns becomes an XCom. Also `.branch`, `.short_circuit`, `.sensor` and `.bash`.'],
	['task_group', sdk('.decorators'), 'Turns a function into a group of the tasks that it creates.'],
	['setup', sdk('.decorators'), 'Marks a task that prepares something for the tasks up to its teardown.'],
	['teardown', sdk('.decorators'), 'Marks a task that cleans up. It runs even after a failure, and by default does not decide the state of the run.'],
	['TaskGroup', sdk('.utils.task_group'), 'Draws tasks together and prefixes their ids. Wiring to it wires its first or last tasks.'],
	['Label', sdk('.utils.edgemodifier'), 'Text on an edge: `a >> Label("ok") >> b`. It changes no behaviour.'],
	['chain', sdk('.models.baseoperator'), 'Wires its arguments in order. Neighbouring lists are paired item by item.'],
	['chain_linear', sdk('.models.baseoperator'), 'Wires its arguments in order, every task of a list to every task of the next.'],
	['cross_downstream', sdk('.models.baseoperator'), 'Wires every task of one list to every task of another.'],
	['BaseOperator', sdk('.models.baseoperator'), 'The base of all operators. A subclass does its work in `execute(context)`.'],
	['BaseSensorOperator', sdk('.sensors.base'), 'The base of all sensors. A subclass returns true from `poke(context)` when the wait is over.'],
	['PokeReturnValue', sdk('.sensors.base'), 'The answer of a poke, with a value for XCom.'],
	['Variable', sdk('.models'), 'A value stored in the deployment. `Variable.get` fails on a missing key unless given a default.'],
	['Param', sdk('.models.param'), 'A DAG parameter with a default and rules, which the conf of a run can override.'],
	['TriggerRule', sdk('.utils.trigger_rule'), 'The names of the trigger rules, as constants.'],
	['get_current_context', sdk('.operators.python'), 'The context of the running task: its dates, run, params and instance.'],
	['Dataset', { '2.10': 'airflow.datasets' }, 'Data that one task updates and other DAGs are scheduled on. Airflow 3 calls it `Asset`.'],
	['Asset', { '3.1': 'airflow.sdk' }, 'Data that one task updates and other DAGs are scheduled on. Airflow 2 calls it `Dataset`.'],
	['EmptyOperator', standard('operators.empty'), 'Does nothing. Useful as a join, with a trigger rule.'],
	['PythonOperator', standard('operators.python'), 'Calls `python_callable`.'],
	['BashOperator', standard('operators.bash'), 'Runs `bash_command`. Exit code 99 skips the task; any other but 0 fails it.'],
	['BranchPythonOperator', standard('operators.python'), 'Follows the task ids that its callable returns, and skips its other children.'],
	['ShortCircuitOperator', standard('operators.python'), 'When its callable returns something false, skips the tasks below it, by default whatever their rules.'],
	['BaseBranchOperator', standard('operators.branch'), 'The base of branch operators. A subclass returns task ids from `choose_branch(context)`.'],
	['BranchDayOfWeekOperator', standard('operators.weekday'), 'Branches on the day of the week.'],
	['BranchDateTimeOperator', standard('operators.datetime'), 'Branches on whether the time lies in a range.'],
	['LatestOnlyOperator', standard('operators.latest_only'), 'Skips its children in a scheduled run that is not the latest.'],
	['TriggerDagRunOperator', standard('operators.trigger_dagrun'), 'Starts a run of another DAG, and can wait for its end.'],
	['ExternalTaskSensor', standard('sensors.external_task'), 'Waits for a task, group or run of another DAG that has exactly the logical date it looks for.'],
	['FileSensor', standard('sensors.filesystem'), 'Waits for a file.'],
	['PythonSensor', standard('sensors.python'), 'Waits until its callable returns something true.'],
	['BashSensor', standard('sensors.bash'), 'Waits until its command exits with 0.'],
	['DateTimeSensor', standard('sensors.date_time'), 'Waits until a date and time.'],
	['TimeDeltaSensor', standard('sensors.time_delta'), 'Waits until some time after the end of the data interval.'],
	['AirflowSkipException', both('exceptions'), 'Raise it to end the task as skipped.'],
	['AirflowFailException', both('exceptions'), 'Raise it to fail the task at once, without its retries.'],
	['AirflowException', both('exceptions'), 'An ordinary failure: the task retries if it has retries left.'],
	['CronTriggerTimetable', both('timetables.trigger'), 'Starts a run at each cron tick, dated at that tick.'],
	['CronDataIntervalTimetable', both('timetables.interval'), 'Starts a run at the end of each cron interval, dated at its start.']
];

export const API_NAMES: ReadonlyMap<string, ApiName> = new Map(
	ROWS.map(([name, modules, about]) => [name, { modules, about }])
);
