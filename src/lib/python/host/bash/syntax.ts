/** just-bash's syntax tree, whose types it does not export. */
import type { Bash } from 'just-bash/browser';

export type Script = ReturnType<Bash['transform']>['ast'];
export type Statement = Script['statements'][number];
export type Pipeline = Statement['pipelines'][number];
export type Command = Pipeline['commands'][number];
/** Any part of the tree. */
export type Node = { type?: string; [field: string]: unknown };
export type Parse = (source: string) => Script;

export function bodiesOf(command: Command): Statement[][] {
	switch (command.type) {
		case 'If':
			return [
				...command.clauses.flatMap(({ condition, body }) => [condition, body]),
				command.elseBody ?? []
			];
		case 'Case':
			return command.items.map(({ body }) => body);
		default:
			return 'body' in command && Array.isArray(command.body) ? [command.body] : [];
	}
}
