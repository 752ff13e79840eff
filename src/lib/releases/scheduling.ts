import type { BehaviourTable } from './names';

export const SCHEDULING = {
	/** `max_active_tasks` is counted for each run, not over the whole DAG. */
	maxActiveTasksIsPerRun: { '2.10': false, '3.1': true },
	/** A run needs no logical date, and one that assets start has none. */
	runsMayBeUndated: { '2.10': false, '3.1': true },
	/** A run's id comes from when it may start, and an operator's run takes its interval from the clock. */
	runsAreNamedByRunAfter: { '2.10': false, '3.1': true },
	/** An operator's run with an id like `scheduled__…` takes that type; otherwise it is refused. */
	operatorRunTakesTypeFromId: { '2.10': true, '3.1': false },
	/** The `run_type` of a run that assets start. */
	assetRunType: { '2.10': 'dataset_triggered', '3.1': 'asset_triggered' },
	/** The scheduler runs backfills; otherwise a command does, and the scheduler leaves its runs alone. */
	schedulerRunsBackfills: { '2.10': false, '3.1': true },
	/** A parent's `skipmixin_key` is read by the scheduler; otherwise only by a worker, which costs a try. */
	schedulerReadsSkipKey: { '2.10': false, '3.1': true },
	/** Skips reach only instances with the skipping task's own map index. */
	skipsKeepToMapIndex: { '2.10': false, '3.1': true },
	/** A branch or short circuit that skips something ends before it can push its return value. */
	skippingDropsReturnValue: { '2.10': false, '3.1': true },
	/** In a mapped group, a `one_*` rule looks at every index of its parents. */
	earlyRulesSeeAllIndexes: { '2.10': false, '3.1': true },
	/** A task that skips itself runs `on_success_callback` after `on_skipped_callback`. */
	skipAlsoCallsSuccess: { '2.10': true, '3.1': false },
	/** A rescheduling sensor's timeout runs on from its first try. */
	sensorTimeoutSpansRetries: { '2.10': true, '3.1': false },
	/** A deferred sensor's timeout is final, like any sensor timeout; otherwise it is retried. */
	deferralTimeoutIsFinal: { '2.10': false, '3.1': true },
	/** `execution_timeout` keeps counting while a task is deferred. */
	executionTimeoutSpansDeferral: { '2.10': true, '3.1': false },
	/** Clearing a running task puts it up for retry; otherwise it starts again at once. */
	clearedRunningTaskAwaitsRetry: { '2.10': true, '3.1': false },
	/** Clearing an `ExternalTaskMarker` clears its task in the other DAG. */
	clearFollowsMarkers: { '2.10': true, '3.1': false },
	/** Marking a task with the state that it has is an error, and clears nothing below it. */
	markingTwiceIsRefused: { '2.10': false, '3.1': true },
	/** Marking a run lets its teardowns run first, and marking it failed skips stateless tasks too. */
	markedRunAwaitsTeardowns: { '2.10': false, '3.1': true },
	/** A task that is skipped yet expands stays beside its new instances; otherwise they are all skipped. */
	skippedPlaceholderStays: { '2.10': false, '3.1': true },
	/** The addresses behind an operator's buttons in the UI are stored as `_link_*` XComs. */
	linksAreXComs: { '2.10': false, '3.1': true },
	/** When a map shrinks, the instance that is found ready first runs even if it has no place. */
	shrunkMapRunsFirstInstance: { '2.10': true, '3.1': false },
	/** Clearing a task takes its setups and teardowns along even without upstream or downstream. */
	loneClearTakesSetups: { '2.10': true, '3.1': false },
	/** Marking first gives its run the tasks that a deploy has added, even if the run has ended. */
	markingFollowsDeploy: { '2.10': true, '3.1': false },
	/** A retry needs `retries` in the task as it is now, and not only tries left in its instance. */
	retryHeedsPresentRetries: { '2.10': true, '3.1': false },
	/** Clearing a whole run reopens it even if a deploy has taken all its tasks away. */
	clearedRunCountsOldTasks: { '2.10': false, '3.1': true }
} as const satisfies BehaviourTable;
