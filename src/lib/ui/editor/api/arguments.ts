/** Keyword arguments that the editor offers, by the calls that take them. */

interface ArgumentGroup {
	/** Matches the name that is being called. */
	calls: RegExp;
	arguments: Record<string, string>;
}

// prettier-ignore
export const ARGUMENT_GROUPS: ArgumentGroup[] = [
	{
		calls: /(^|\.)(DAG|dag)$/,
		arguments: {
			dag_id: 'The name of the DAG, unique in the deployment.',
			schedule: 'When runs start: a cron string, a preset such as `@daily`, a `timedelta`, a timetable, assets or `None`.',
			start_date: 'The earliest logical date. Keep it fixed: one computed from now keeps moving.',
			end_date: 'The last logical date that is scheduled.',
			catchup: 'Whether missed runs since `start_date` are made up. On by default in Airflow 2, off in 3.',
			default_args: 'Arguments for every task that does not set them itself.',
			max_active_runs: 'How many runs of the DAG may be running at once.',
			max_active_tasks: 'A cap on how many of its tasks run at once.',
			dagrun_timeout: 'Fails a run that takes longer, and skips its unfinished tasks.',
			params: 'Parameters with defaults, which the conf of a run can override.',
			is_paused_upon_creation: 'Whether the DAG starts out paused.'
		}
	},
	{
		calls: /(Operator|Sensor)(\.partial)?$|^task(\.\w+)?$|\.override$/,
		arguments: {
			task_id: 'The name of the task, unique in its DAG.',
			trigger_rule: 'Which states of its parents let the task run. The default is `all_success`.',
			retries: 'How many more attempts follow a failed one.',
			retry_delay: 'The wait before a retry: five minutes by default.',
			retry_exponential_backoff: 'Roughly doubles the wait with each retry.',
			max_retry_delay: 'The longest that backoff may make the wait.',
			execution_timeout: 'Fails an attempt that takes longer. It can be retried.',
			depends_on_past: 'Waits until this task succeeded or was skipped in the previous run.',
			wait_for_downstream: 'Like `depends_on_past`, and also waits for its children in the previous run.',
			pool: 'The pool whose slots the task needs.',
			pool_slots: 'How many slots of its pool the task takes.',
			priority_weight: 'Who gets a free slot first. By default the weights of the tasks below are added.',
			max_active_tis_per_dag: 'How many instances of this task may run at once, over all runs.',
			outlets: 'The datasets or assets that a success of this task updates.',
			on_failure_callback: 'Called when the task has failed for good.',
			on_retry_callback: 'Called when an attempt has failed and another will follow.',
			on_success_callback: 'Called when the task has succeeded.'
		}
	},
	{
		calls: /Sensor$|^task\.sensor$/,
		arguments: {
			mode: '`poke` keeps its slot while it waits; `reschedule` gives it up between pokes.',
			poke_interval: 'Seconds between checks: 60 by default.',
			timeout: 'When a sensor gives up: after seven days by default. A timeout is not retried.',
			soft_fail: 'Skips the sensor, where it would have timed out.',
			exponential_backoff: 'Lengthens the wait between pokes each time.'
		}
	},
	{
		calls: /ExternalTaskSensor$/,
		arguments: {
			external_dag_id: 'The DAG to wait for.',
			external_task_id: 'The task to wait for. Without one, it waits for the whole run.',
			external_task_ids: 'Several tasks to wait for.',
			external_task_group_id: 'The group to wait for.',
			execution_delta: 'Looks for the run whose logical date is this much earlier than its own.',
			execution_date_fn: 'Computes the logical dates to look for from its own.',
			allowed_states: 'The states that end the wait: `success` by default.',
			failed_states: 'The states that fail the sensor. By default there are none, so it waits on.',
			skipped_states: 'The states that skip the sensor.',
			deferrable: 'Waits in the triggerer, holding no worker slot.'
		}
	},
	{
		calls: /TriggerDagRunOperator$/,
		arguments: {
			trigger_dag_id: 'The DAG to start.',
			conf: 'Values for the run that it starts.',
			logical_date: 'The date that a run is for, which need not be when it runs.',
			reset_dag_run: 'Clears a run that already exists, where it would have failed.',
			wait_for_completion: 'Waits for the run that it started, and fails if that fails.'
		}
	},
	{
		calls: /(Python|ShortCircuit)(Operator|Sensor)$/,
		arguments: {
			python_callable: 'The function to call.',
			op_args: 'Positional arguments for the callable. Templates in them are rendered.',
			op_kwargs: 'Keyword arguments for the callable. Templates in them are rendered.'
		}
	},
	{
		calls: /ShortCircuitOperator$|^task\.short_circuit$/,
		arguments: {
			ignore_downstream_trigger_rules: 'True by default: all tasks below are skipped. If false, only its children are, and rules decide the rest.'
		}
	},
	{ calls: /Bash(Operator|Sensor)$/, arguments: { bash_command: 'The command to run. Templates in it are rendered.' } },
	{ calls: /FileSensor$/, arguments: { filepath: 'The path, or glob pattern, to wait for.' } }
];
