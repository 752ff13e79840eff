/** What a DAG folder may hold. */
import { quote, ScenarioError } from './error';
import { LIMITS } from './limits';

const LONGEST_PATH = 255;

/** Whether a file found in a folder is code, or of a kind that code renders or reads. */
export const isDagFolderFile = (name: string): boolean =>
	/^[^.].*\.(py|sql|hql|json|ya?ml|toml|ini|cfg|txt|csv|md|sh|j2|jinja2?)$|^\.airflowignore$/i.test(
		name
	);

/** Whether a subfolder belongs to a tool rather than to the DAGs. */
export const isToolFolder = (name: string): boolean =>
	/^(\..*|__pycache__|node_modules|venv|site-packages)$/.test(name);

/** Why a file cannot have this path, as the end of a sentence; null if it can. */
export function pathProblem(path: string): string | null {
	if (path.includes('\\')) return 'folders are separated by "/", not "\\"';
	if (/^(\/|[a-z]:\/)/i.test(path)) return 'a path must be relative to the DAG folder';
	if (/[\p{Cc}\p{Cs}]/u.test(path)) return 'a path cannot hold control characters';
	if (path.length > LONGEST_PATH) return `a path may be at most ${LONGEST_PATH} characters long`;
	if (path.split('/').some((part) => ['', '.', '..'].includes(part))) {
		return 'no part of a path may be empty, "." or ".."';
	}
	return null;
}

function checkLimit(what: string, amount: number, limit: number): void {
	if (amount <= limit) return;
	const [has, allowed] = [amount, limit].map((number) => number.toLocaleString('en-US'));
	throw new ScenarioError(
		'too-large',
		`The DAG folder has ${has} ${what}, and the limit is ${allowed}. Leave out what these DAGs do not use.`
	);
}

/** Checks the folder as it is at first, and after each deployment over it. */
export function checkFolder(deployments: Record<string, string>[]): void {
	const sizes = new Map<string, number>();
	const encoder = new TextEncoder();
	for (const files of deployments) {
		for (const [path, source] of Object.entries(files)) {
			const problem = pathProblem(path);
			if (problem)
				throw new ScenarioError('invalid', `A file is named ${quote(path)}, but ${problem}.`);
			sizes.set(path, encoder.encode(source).length);
		}
		checkLimit('files', sizes.size, LIMITS.files);
		const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
		checkLimit('bytes of source', bytes, LIMITS.sourceBytes);
	}
	const paths = [...sizes.keys()];
	const clash = paths.find((path) => paths.some((other) => other.startsWith(`${path}/`)));
	if (clash) {
		throw new ScenarioError(
			'invalid',
			`${quote(clash)} is both a file and a folder. Rename one of them.`
		);
	}
}
