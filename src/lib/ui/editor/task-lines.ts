import type { DagSpec } from '../../engine/contracts/spec';

const indentOf = (line: string): number => line.search(/\S/);

/**
 * The tasks defined by the statement or function that holds `line`. A loop defines several at once.
 */
export function tasksAtLine(
	dags: DagSpec[],
	file: string,
	source: string,
	line: number
): { dag: string; task: string }[] {
	const tasks = dags.flatMap((dag) =>
		dag.tasks
			.filter((task) => task.file === file)
			.map((task) => ({ dag: dag.id, task: task.id, line: task.line }))
	);
	const lines = source.split('\n');
	const text = (number: number): string => lines[number - 1] ?? '';
	const isDecorator = (number: number): boolean => text(number).trimStart().startsWith('@');
	if (indentOf(text(line)) < 0) return [];

	// Walks out through the blocks that enclose the line.
	let indent = Infinity;
	for (let at = line; at > 0 && indent > 0; at--) {
		const own = indentOf(text(at));
		if (own < 0 || own >= indent || /^\s*[)\]]/.test(text(at))) continue;
		indent = own;
		let [first, last] = [at, at];
		while (isDecorator(first - 1)) first--;
		while (isDecorator(last)) last++;
		const found = tasks.filter((task) => task.line && task.line >= first && task.line <= last);
		if (found.length > 0) return found.map(({ dag, task }) => ({ dag, task }));
	}
	return [];
}
