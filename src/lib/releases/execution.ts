import type { BehaviourTable } from './names';

export const EXECUTION = {
	/** `ti` and `dag_run` are database models with all their methods, not the task SDK's plain data. */
	tasksReachDatabase: { '2.10': true, '3.1': false },
	/** The context has `execution_date`, `next_ds`, `yesterday_ds`, `conf` and their kin. */
	contextHasLegacyNames: { '2.10': true, '3.1': false },
	/** Operators accept old spellings such as `provide_context` and `execution_date`. */
	operatorsTakeLegacyArguments: { '2.10': true, '3.1': false },
	/** What a task changed in `dag_run.conf` is saved, and later tasks see it. */
	confChangesAreSaved: { '2.10': true, '3.1': false },
	/** The context's `prev_*_success` dates are proxies, so that a missing one `is not None`. */
	previousDatesAreProxies: { '2.10': false, '3.1': true },
	/** An operator has `xcom_push` and `xcom_pull` methods of its own. */
	operatorsHaveXComMethods: { '2.10': true, '3.1': false },
	/** `var.value.get` with no default gives a placeholder for a missing Variable, and no error. */
	missingVariableGivesPlaceholder: { '2.10': false, '3.1': true },
	/** A native template that is one undefined name fails; otherwise the task gets an `Undefined`. */
	nativeUndefinedFails: { '2.10': false, '3.1': true },
	/** `include_prior_dates` finds each XCom once for every DAG that has a run with the same id. */
	priorXComsRepeatPerDag: { '2.10': false, '3.1': true },
	/** `sys.exit(0)` in a task is a success. */
	exitZeroSucceeds: { '2.10': true, '3.1': false },
	/** The return value is already an XCom when `post_execute` runs. */
	pushesBeforePostExecute: { '2.10': true, '3.1': false },
	/** A `post_execute` method is given the result. */
	postExecuteMethodGetsResult: { '2.10': true, '3.1': false },
	/** A result that does not suit `multiple_outputs` raises `TypeError`. */
	badOutputsAreTypeErrors: { '2.10': false, '3.1': true },
	/** A tuple inside an XCom stays a tuple, and every dict key goes through `str`. */
	xcomEncodesNestedValues: { '2.10': false, '3.1': true },
	/** A `pendulum.Date` can be an XCom. */
	xcomEncodesPendulumDate: { '2.10': false, '3.1': true },
	/** The XComs of a mapped task, when returned whole, become a list and not an error. */
	xcomCoercesLazySequence: { '2.10': true, '3.1': false },
	/** An XCom's key may be the empty string. */
	xcomKeyMayBeEmpty: { '2.10': true, '3.1': false },
	/** An XCom cannot hold an integer of more than 64 bits. */
	xcomIntegersAreBounded: { '2.10': false, '3.1': true },
	/** `Variable.set` refuses a value that is not text, instead of calling `str` on it. */
	variablesMustBeText: { '2.10': false, '3.1': true },
	/** `Variable.update` creates a Variable that is not there. */
	variableUpdateCreates: { '2.10': false, '3.1': true },
	/** `get_current_context()` works in `pre_execute`, `post_execute` and the execute callback. */
	hooksHaveCurrentContext: { '2.10': false, '3.1': true },
	/** An `ExternalTaskSensor` fails when its group, or the group's DAG, does not exist. */
	sensorFailsOnMissingGroup: { '2.10': false, '3.1': true },
	/** An instance of a mapped task knows its neighbours; otherwise it has no children to skip. */
	mappedInstancesKeepEdges: { '2.10': false, '3.1': true },
	/** A mapped `@task` is given all of `default_args`, and fails on one that it does not take. */
	mappedFunctionsGetAllDefaults: { '2.10': true, '3.1': false },
	/** The class that holds the XComs of a mapped task, and how it prints. */
	lazyXComClass: { '2.10': 'LazyXComSelectSequence', '3.1': 'LazyXComSequence' },
	lazyXComName: { '2.10': 'LazySelectSequence', '3.1': 'LazyXComSequence' },
	/** Skipping other tasks ends a task on the spot, so its return value is not pushed. */
	skippingEndsTask: { '2.10': false, '3.1': true },
	/** `outlet_events` and its kin take a URI for a key. */
	assetEventsByUri: { '2.10': true, '3.1': false },
	/** Of the assets that one task adds to an alias, only the last gets an event. */
	aliasKeepsLastAsset: { '2.10': true, '3.1': false },
	/** The task runner starts and awaits a triggered run, and its refusals are not retried. */
	runnerTriggersRuns: { '2.10': false, '3.1': true },
	/** `LatestOnlyOperator` lets any externally triggered run pass, not only a manual one. */
	latestOnlyPassesExternalTriggers: { '2.10': true, '3.1': false },
	/** A run counts as the latest from the start of its own interval, not of the next. */
	latestOnlyIncludesOwnInterval: { '2.10': false, '3.1': true },
	/** An operator with `start_from_trigger` defers without its `execute` being called. */
	tasksStartFromTrigger: { '2.10': true, '3.1': false },
	/** `never_fail` also covers the method that a deferred sensor resumes in. */
	neverFailAfterDeferral: { '2.10': false, '3.1': true },
	/** `TimeSensor` and `TimeDeltaSensor` take `deferrable`, and the latter keeps its timeout. */
	timeSensorsTakeDeferrable: { '2.10': false, '3.1': true },
	/** `TimeSensor` fixes its day when the attempt starts, and not anew at each poke. */
	timeSensorKeepsItsDay: { '2.10': false, '3.1': true },
	/** `ExternalTaskSensor` acts on `check_existence`. */
	sensorChecksExistence: { '2.10': true, '3.1': false },
	/** A deferred `ExternalTaskSensor` acts on `failed_states` and `skipped_states`. */
	deferredSensorHeedsFailedStates: { '2.10': false, '3.1': true },
	/** An external group matches when all its tasks that have a state match. */
	groupMatchesWhenAllStatedTasksDo: { '2.10': false, '3.1': true },
	/** An operator refuses an `async def` function outright; otherwise it returns the coroutine. */
	refusesAsyncCallables: { '2.10': false, '3.1': true },
	/** An `ExternalTaskSensor` with an empty list of dates counts every run, not none. */
	noDatesMeansEveryRun: { '2.10': false, '3.1': true },
	/** A task fails to start if a template field is JSON but for a dict's key that is no text. */
	renderedKeysMustBeText: { '2.10': false, '3.1': true },
	/** Rendering takes a `Path` for a task's result, and calls its `resolve`. */
	renderingResolvesPaths: { '2.10': false, '3.1': true },
	/** A mapped instance whose operator cannot be built calls back all the same. */
	unbuiltInstanceCallsBack: { '2.10': false, '3.1': true },
	/** The XComs of a mapped task can be hashed. */
	lazyXComIsHashable: { '2.10': false, '3.1': true },
	/** What an object's `serialize` gives may hold a tuple, as that of Airflow's exceptions does. */
	xcomTakesSerializedTuple: { '2.10': true, '3.1': false },
	/** Every sensor has the methods of `SkipMixin`. */
	sensorsAreSkipMixins: { '2.10': true, '3.1': false },
	/** The `pre_execute` and `post_execute` arguments run in the methods, so an override hides them. */
	baseMethodsCallHooks: { '2.10': true, '3.1': false },
	/** If one of `multiple_outputs` cannot be an XCom, none of them is pushed. */
	outputsArePushedTogether: { '2.10': true, '3.1': false },
	/** A Variable that is read as JSON and is none counts as missing. */
	badJsonVariableIsMissing: { '2.10': false, '3.1': true },
	/** The values in a connection URI's query are read as JSON where they can be. */
	uriExtrasAreJson: { '2.10': false, '3.1': true },
	/** A running task's own `params` gain the keys that only the run's `conf` has. */
	taskParamsGainConfKeys: { '2.10': true, '3.1': false },
	/** `defer` takes seconds for its `timeout`, and not only a `timedelta`. */
	deferralTimeoutMayBeNumber: { '2.10': false, '3.1': true },
	/** Asset events are made after `on_success_callback`, which can still change them. */
	assetEventsFollowCallback: { '2.10': true, '3.1': false }
} satisfies BehaviourTable;
