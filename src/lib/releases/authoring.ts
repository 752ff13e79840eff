import type { BehaviourTable } from './names';

const COMMON_RULES = [
	'all_success',
	'all_failed',
	'all_done',
	'all_done_setup_success',
	'one_success',
	'one_failed',
	'one_done',
	'none_failed',
	'none_skipped',
	'always',
	'none_failed_min_one_success',
	'all_skipped'
];

export const AUTHORING = {
	/** The members of `TriggerRule`. */
	triggerRuleNames: {
		'2.10': [...COMMON_RULES, 'none_failed_or_skipped', 'dummy'],
		'3.1': [...COMMON_RULES, 'all_done_min_one_success']
	},
	/** Bad arguments raise `ValueError` and its kin, not `AirflowException`. */
	refusesWithBuiltinErrors: { '2.10': false, '3.1': true },
	/** How error messages spell the word. */
	dagSpelling: { '2.10': 'DAG', '3.1': 'Dag' },
	/** The module that Python names in an error from a task decorator's factory. */
	decoratorsModule: { '2.10': 'airflow.decorators.base', '3.1': 'airflow.sdk.bases.decorator' },
	/** The arguments of `DAG` that not every release has. */
	ownDagArguments: {
		'2.10': [
			'schedule_interval',
			'timetable',
			'full_filepath',
			'concurrency',
			'default_view',
			'orientation',
			'fail_stop'
		],
		'3.1': ['deadline', 'fail_fast', 'disable_bundle_versioning']
	},
	/** The arguments of `DAG` that may be given by position. */
	positionalDagArguments: {
		'2.10': ['dag_id', 'description', 'schedule', 'schedule_interval', 'timetable', 'start_date'],
		'3.1': ['dag_id']
	},
	/** `catchup`, `tags` and the like must have the documented type, and are not converted to it. */
	checksDagArgumentTypes: { '2.10': true, '3.1': false },
	/** `@dag` works without parentheses. */
	dagDecoratorWorksBare: { '2.10': false, '3.1': true },
	/** A DAG that names no schedule runs every day, not never. */
	dailyWithoutSchedule: { '2.10': true, '3.1': false },
	/** Any schedule needs a `start_date`, not just one with `catchup`. */
	scheduleNeedsStartDate: { '2.10': true, '3.1': false },
	/** The DAG takes the `start_date` of `default_args` as its own when it has none. */
	dagAdoptsDefaultStartDate: { '2.10': false, '3.1': true },
	/** Further common arguments that `expand` accepts. The scheduler never sees their values. */
	alsoMappable: {
		'2.10': [],
		'3.1': [
			'doc',
			'doc_md',
			'doc_json',
			'doc_yaml',
			'doc_rst',
			'email',
			'pool',
			'task_display_name',
			'max_active_tis_per_dag',
			'max_active_tis_per_dagrun'
		]
	},
	/** A DAG has a `schedule_interval` attribute, and no `schedule`. */
	dagHasScheduleInterval: { '2.10': true, '3.1': false },
	/** A `timedelta` schedule follows `create_cron_data_intervals`, instead of always giving intervals. */
	deltaFollowsCronSetting: { '2.10': false, '3.1': true },
	/** `CronTriggerTimetable` takes `run_immediately`. */
	cronTriggerCanRunImmediately: { '2.10': false, '3.1': true },
	/** A task's `start_date` that is not a datetime is passed over, not refused. */
	ignoresMistypedTaskStartDate: { '2.10': true, '3.1': false },
	/** The default of `ignore_first_depends_on_past`. */
	ignoresFirstDependsOnPast: { '2.10': true, '3.1': false },
	/** Operators still take `task_concurrency`, the old name of `max_active_tis_per_dag`. */
	acceptsTaskConcurrency: { '2.10': true, '3.1': false },
	/** `email` is deprecated, and `sla` does nothing. */
	deprecatesEmailAndSla: { '2.10': false, '3.1': true },
	/** An Empty task with inlets goes to a worker. */
	inletsSendEmptyTaskToWorker: { '2.10': false, '3.1': true },
	/** A new group's id is checked for collisions with its parents' prefix, not bare. */
	groupCollisionsUseFullId: { '2.10': false, '3.1': true },
	/** The id of a group with `prefix_group_id=False` may hold any character. */
	unprefixedGroupIdIsFree: { '2.10': true, '3.1': false },
	/** An arrow out of an empty group starts from the tasks that lead into it. */
	emptyGroupPassesArrowsOn: { '2.10': false, '3.1': true },
	/** A task with the `always` rule may not be mapped over another task's result. */
	refusesMappingWithAlways: { '2.10': false, '3.1': true },
	/** A mapped task may not have an `sla`, even from `default_args`. */
	refusesSlaOnMappedTasks: { '2.10': true, '3.1': false },
	/** `Param` refuses a value that is not JSON, instead of warning. */
	paramsMustBeJson: { '2.10': false, '3.1': true },
	/** Safe mode parses a file that has "airflow" and one of these words. */
	safeModeWords: { '2.10': ['dag'], '3.1': ['dag', 'asset'] },
	/** How `.airflowignore` is read by default. */
	ignoreFileSyntax: { '2.10': 'regexp', '3.1': 'glob' },
	/** The context keys that not every release has. A `@task` function may take any as a parameter. */
	ownContextKeys: {
		'2.10': [
			'conf',
			'execution_date',
			'next_ds',
			'next_ds_nodash',
			'next_execution_date',
			'prev_ds',
			'prev_ds_nodash',
			'prev_execution_date',
			'prev_execution_date_success',
			'tomorrow_ds',
			'tomorrow_ds_nodash',
			'triggering_dataset_events',
			'yesterday_ds',
			'yesterday_ds_nodash'
		],
		'3.1': ['start_date', 'task_reschedule_count', 'triggering_asset_events']
	},
	/** A DAG's `tags` become a set. */
	tagsAreASet: { '2.10': false, '3.1': true },
	/** What a list as a schedule must hold, in its error's words. */
	assetKinds: {
		'2.10': 'datasets or dataset aliases',
		'3.1': 'either assets, asset references, or asset aliases'
	},
	/** What an asset is called in messages. */
	assetSpelling: { '2.10': 'Dataset', '3.1': 'Asset' },
	/** A DAG tries to read a date that is no datetime as text, and so fails differently. */
	dagParsesMistypedDates: { '2.10': false, '3.1': true },
	/** A list as a schedule may hold `a | b` and `a & b`. */
	scheduleListTakesConditions: { '2.10': false, '3.1': true },
	/** The `skipmixin_key` of a mapped `@task`, or of one's own `SkipMixin`, is never read. */
	skipKeyNeedsKnownClass: { '2.10': false, '3.1': true },
	/** `TaskInstanceState` still has `SHUTDOWN`, which no task ever gets. */
	hasShutdownState: { '2.10': true, '3.1': false },
	/** `DagRunType.generate_run_id` takes a `suffix`, not a date. */
	runIdIsMadeFromSuffix: { '2.10': false, '3.1': true },
	/** A DAG makes a deep copy of its `default_args`, as a group does in every release. */
	dagCopiesDefaultArgs: { '2.10': true, '3.1': false },
	/** `Operator.partial` checks `resources`, and does not leave that to each instance. */
	partialChecksResources: { '2.10': true, '3.1': false },
	/** A task keeps its callbacks in lists, even one or none. */
	callbacksAreLists: { '2.10': false, '3.1': true }
} satisfies BehaviourTable;
