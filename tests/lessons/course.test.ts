import { afterAll, chai, describe, expect, test } from 'vitest';
import type { Trace } from '$lib/engine/contracts/trace';
import { problemWith } from '$lib/lessons/checker/compare';
import { loadCourse, loadLesson, slugsOf } from '$lib/lessons/format/folder';
import { checkAnswer, keptIn } from '$lib/lessons/goal';
import { OWN_FILE, type Answer } from '$lib/lessons/lesson';
import { keyOf, scenarioOf, scenesOf } from '$lib/lessons/scenes';
import { createNodeSimulator } from '$lib/sandbox/node';
import type { Scenario } from '$lib/scenario/schema';

// A lesson's author needs the whole of each message.
chai.config.truncateThreshold = 0;

const simulator = createNodeSimulator();
afterAll(() => simulator.dispose());

const traces = new Map<string, Promise<Trace>>();
function simulate(scenario: Scenario) {
	const key = keyOf(scenario);
	if (!traces.has(key)) traces.set(key, simulator.simulate(scenario));
	return traces.get(key)!;
}

const course = loadCourse();
const lessons = slugsOf(course).map(loadLesson);

const withAlways = (answer: Answer): Answer => ({
	...answer,
	files: {
		...answer.files,
		[OWN_FILE]: answer.files[OWN_FILE].replace(
			/trigger_rule="\w+"/g,
			'trigger_rule="always"'
		).replace(/DAG\(\s*"\w+",/, '$& default_args={"trigger_rule": "always"},')
	}
});

test('every lesson has a title and a description of its own, and the first hour has ten', () => {
	expect(new Set(lessons.map(({ title }) => title)).size).toBe(lessons.length);
	expect(new Set(lessons.map(({ description }) => description)).size).toBe(lessons.length);
	expect(course.firstHour).toHaveLength(10);
});

describe.each(lessons.map((lesson) => [lesson.play.slug, lesson] as const))('%s', (_, lesson) => {
	const { play, claims, wrong } = lesson;

	test.each(play.releases)('plays on Airflow %s', async (release) => {
		const said = [play.opening, ...Object.values(play.variations)].flatMap((scene) =>
			scene.wants.map((want) => ({ scene, want }))
		);
		for (const { scene, want } of [...said, ...claims]) {
			const trace = await simulate(scenarioOf(scene, play.starter, release));
			const problem = problemWith(trace, want, scene.moment);
			expect.soft(problem, `a claim about "${scene.name || 'the opening'}"`).toBeUndefined();
		}
		for (const scene of scenesOf(play)) {
			const answer = play.goal.cases.includes(scene) ? play.solution : play.starter;
			const { notices } = await simulate(scenarioOf(scene, answer, release));
			expect.soft(notices, `faults or actions that miss in "${scene.name}"`).toEqual([]);
		}

		const keep = await keptIn(play, release, simulate);
		const misses = async (answer: Answer) =>
			(await checkAnswer(play, answer, { release, keep, simulate })).flatMap((problem, index) =>
				problem ? [`${play.goal.cases[index].name}: ${problem.message}`] : []
			);
		expect.soft(await misses(play.solution), 'the solution').toEqual([]);
		expect.soft(await misses(play.starter), 'the starter').not.toEqual([]);
		for (const [index, answer] of wrong.entries()) {
			const refusals = await misses(answer);
			expect.soft(refusals, `wrong answer ${index + 1}`).not.toEqual([]);
			const broken = refusals.filter((refusal) => refusal.includes('does not load'));
			expect.soft(broken, `wrong answer ${index + 1} is plausible`).toEqual([]);
		}
		if (release === play.releases[0] && keep.some(({ edges }) => edges.length > 0)) {
			expect.soft(await misses(withAlways(play.solution)), 'always everywhere').not.toEqual([]);
		}
		traces.clear();
	});
});
