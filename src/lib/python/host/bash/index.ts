/** The services that take real time. Python asks for them through `Timeline.await_host`. */
import type { EmscriptenFs } from '../emscripten-fs';
import type { BashModule } from '../libraries';
import { Shell, type ShellRequest, type ShellState } from './shell';

export type BashCall =
	| { service: 'startBash'; query: ShellRequest }
	| { service: 'resumeBash'; query: { shell: number } };

export class BashRunner {
	readonly #fs: EmscriptenFs;
	readonly #load: () => Promise<BashModule>;
	readonly #runaways = new Set<string>();
	#module: BashModule | undefined;

	constructor(fs: EmscriptenFs, load: () => Promise<BashModule>) {
		this.#fs = fs;
		this.#load = load;
	}

	reset(): void {
		this.#runaways.clear();
	}

	/** `shells` are those of one attempt, and go with it. */
	async answer(call: BashCall, shells: Shell[]): Promise<ShellState> {
		if (call.service === 'resumeBash') return shells[call.query.shell].run();
		this.#module ??= await this.#load();
		const shell = new Shell(shells.length, this.#module, this.#fs, call.query, this.#runaways);
		shells.push(shell);
		return shell.run();
	}
}
