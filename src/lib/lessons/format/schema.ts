/** The files of a lesson as they are written. `docs/writing-a-lesson.md` describes them. */
import * as v from 'valibot';
import { TASK_STATES } from '../../engine/contracts/vocabulary';
import { RELEASES } from '../../releases/names';
import { count, date, json, seconds, text, whole } from '../../scenario/fields';
import { FaultSchema, ScenarioSchema } from '../../scenario/schema';
import { PANELS } from '../lesson';

const filled = v.pipe(text, v.nonEmpty());
const texts = v.array(filled);
const state = v.picklist([...TASK_STATES, 'queued']);
const edits = v.optional(v.array(v.strictTuple([filled, text])), []);
const objects = v.optional(v.array(v.record(text, json)), []);

export const CourseSchema = v.strictObject({
	firstHour: texts,
	chapters: v.array(v.strictObject({ title: filled, summary: filled, lessons: texts }))
});

export const FrontMatterSchema = v.pipe(
	v.strictObject({
		title: filled,
		description: v.pipe(filled, v.maxLength(200)),
		docs: v.pipe(text, v.startsWith('https://airflow.apache.org/docs/')),
		releases: v.optional(v.pipe(v.array(v.picklist(RELEASES)), v.nonEmpty()), [...RELEASES]),
		needs: v.optional(filled)
	}),
	v.check(
		({ releases, needs }) => releases.length === RELEASES.length || needs !== undefined,
		'a lesson that leaves out a release says why in "needs"'
	)
);

const states = v.pipe(
	v.unknown(),
	v.transform((value) => [value].flat()),
	v.array(state)
);

/** A state, or a list of states, is short for `{ state }`. */
const WantSchema = v.pipe(
	v.unknown(),
	v.transform((value) =>
		typeof value === 'string' || Array.isArray(value) ? { state: value } : value
	),
	v.strictObject({
		state: v.optional(states),
		tries: v.optional(count),
		returns: v.optional(json),
		xcom: v.optional(v.record(text, json)),
		instances: v.optional(count),
		after: v.optional(texts),
		before: v.optional(texts),
		doneBy: v.optional(seconds),
		notDoneBy: v.optional(seconds),
		labelled: v.optional(texts),
		runs: v.optional(count),
		logicalDate: v.nullish(date),
		interval: v.optional(v.strictTuple([date, date]))
	})
);

/** An outcome is short for `{ outcome }`, and one fault for a list of one. */
const FaultsSchema = v.pipe(
	v.unknown(),
	v.transform((value) =>
		[value ?? []].flat().map((each) => (typeof each === 'string' ? { outcome: each } : each))
	),
	v.array(v.omit(FaultSchema, ['dag', 'task']))
);

const SceneSchema = v.strictObject({
	airflow: v.optional(v.picklist(RELEASES)),
	edits,
	seed: v.optional(whole),
	...v.pick(ScenarioSchema, ['start', 'until', 'variables', 'pools', 'config']).entries,
	trigger: v.optional(v.boolean()),
	conf: v.optional(v.record(text, json)),
	faults: v.optional(v.record(text, FaultsSchema), {}),
	/** Checked with the rest of the scenario, once their `dag` is filled in. */
	actions: objects,
	show: v.optional(filled),
	moment: v.optional(seconds),
	panel: v.optional(v.picklist(PANELS)),
	expect: v.optional(v.record(text, WantSchema), {})
});

const AnswerSchema = v.strictObject({ edits, actions: objects });

export const DataSchema = v.strictObject({
	scenario: v.strictObject({ dag: filled, ...v.omit(SceneSchema, ['expect', 'edits']).entries }),
	predict: v.optional(SceneSchema, {}),
	try: v.optional(v.record(text, SceneSchema), {}),
	goal: v.strictObject({
		summary: filled,
		/** The solution's actions, in a lesson that is solved by hand. */
		actions: objects,
		cases: v.pipe(
			v.array(
				v.strictObject({ name: filled, ...v.omit(SceneSchema, ['edits', 'moment']).entries })
			),
			v.minLength(2)
		)
	}),
	right: v.optional(v.array(AnswerSchema), []),
	wrong: v.pipe(v.array(AnswerSchema), v.nonEmpty())
});

export type Data = v.InferOutput<typeof DataSchema>;
export type SceneData = v.InferOutput<typeof SceneSchema>;
