/** Ruff's linter and formatter. Usage: ruff.ts [--fix] [FILE or FOLDER...] */
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { PositionEncoding, Workspace, type Diagnostic } from '@astral-sh/ruff-wasm-nodejs';

const FOLDERS = ['src', 'lessons', 'scripts', 'tests'];
/** Recordings, and the programs that made them, stay as they were run. */
const RECORDED = join('tests', 'conformance');
const PACKAGES = join('src', 'lib', 'python', 'packages');
/** Rules whose fixes never change what the code does. */
const FIXABLE = /^(I001|UP0(06|07|35|37|45)|RUF02[23]|RUF100)$/;

const workspace = (lint: object, python = 'py314'): Workspace =>
	new Workspace({ 'line-length': 100, 'target-version': python, lint }, PositionEncoding.Utf16);

const OUR_RULES = {
	select: ['E', 'W', 'F', 'I', 'UP', 'B', 'C4', 'SIM', 'PIE', 'RET', 'ANN', 'RUF'],
	// The formatter settles line length. We mirror untyped APIs, and write curly quotes on purpose.
	ignore: ['E501', 'ANN401', 'RUF001', 'RUF002', 'RUF003', 'RET503', 'SIM905'],
	isort: { 'known-first-party': readdirSync(PACKAGES).map((name) => basename(name, '.py')) }
};
const ours = workspace(OUR_RULES);
// This build of Ruff is not told file names, so it cannot know that a package re-exports.
const ourPackage = workspace({ ...OUR_RULES, ignore: [...OUR_RULES.ignore, 'F401'] });
// DAG files are copied into real deployments, which may run an older Python.
const dagFile = workspace({ select: ['E4', 'E7', 'E9', 'F'] }, 'py310');

function workspaceFor(file: string): Workspace {
	if (!file.startsWith(PACKAGES + sep)) return dagFile;
	return basename(file) === '__init__.py' ? ourPackage : ours;
}

const pythonFiles = (path: string): string[] =>
	(statSync(path).isDirectory()
		? readdirSync(path, { recursive: true, encoding: 'utf8' }).map((name) => join(path, name))
		: [path]
	)
		.map((file) => relative('.', file))
		.filter((file) => file.endsWith('.py') && !file.startsWith(RECORDED));

function applyFixes(source: string, ruff: Workspace): string {
	const { fix } =
		(ruff.check(source) as Diagnostic[]).find(({ code, fix }) => fix && FIXABLE.test(code ?? '')) ??
		{};
	if (!fix) return source;
	const lines = source.split(/(?<=\n)/);
	const offset = ({ row, column }: { row: number; column: number }): number =>
		lines.slice(0, row - 1).join('').length + column - 1;
	const fixed = fix.edits.reduceRight(
		(text, { content, location, end_location }) =>
			text.slice(0, offset(location)) + (content ?? '') + text.slice(offset(end_location)),
		source
	);
	return fixed === source ? source : applyFixes(fixed, ruff);
}

function problemsIn(file: string, fix: boolean): string[] {
	const ruff = workspaceFor(file);
	const saved = readFileSync(file, 'utf8');
	// DAG files are laid out to fit the editor's narrow pane.
	const format = (text: string): string => (ruff === dagFile ? text : ruff.format(text));
	const source = fix ? format(applyFixes(saved, ruff)) : saved;
	if (source !== saved) writeFileSync(file, source);
	const problems = (ruff.check(source) as Diagnostic[]).map(
		({ start_location: at, code, message }) => `${file}:${at.row}:${at.column}: ${code} ${message}`
	);
	if (format(source) !== source) problems.push(`${file}: not formatted; run npm run format`);
	return problems;
}

const { values, positionals } = parseArgs({
	allowPositionals: true,
	options: { fix: { type: 'boolean', default: false } }
});
for (const file of (positionals.length > 0 ? positionals : FOLDERS.filter(existsSync)).flatMap(
	pythonFiles
)) {
	let problems: string[];
	try {
		problems = problemsIn(file, values.fix);
	} catch (error) {
		problems = [`${file}: ${error}`];
	}
	for (const problem of problems) console.error(problem);
	if (problems.length > 0) process.exitCode = 1;
}
