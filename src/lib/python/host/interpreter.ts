/** The two directions of the bridge. Only strings and numbers cross it. */
import type { PyodideInterface } from 'pyodide';
import { lendClock, setClock } from './clock';
import type { Services } from './services';

export class Interpreter {
	readonly #handle: (message: string, run: string) => string;

	/** `takeFileUse` tells whether files were used since it was last called. */
	constructor(pyodide: PyodideInterface, takeFileUse: () => boolean, tables: Services[]) {
		const answer = (name: string, query: string): string => {
			try {
				const service = tables.find((table) => Object.hasOwn(table, name))?.[name];
				if (!service) throw new Error(`There is no service named ${name}.`);
				return JSON.stringify({ value: service(JSON.parse(query) as never) });
			} catch (error) {
				return JSON.stringify({ error: error instanceof Error ? error.message : String(error) });
			}
		};
		const moveClock = (instant: number): boolean => {
			setClock(instant);
			return takeFileUse();
		};
		const entry = pyodide.pyimport('windtunnel.entry');
		const connect = entry.connect;
		this.#handle = connect(answer, moveClock);
		connect.destroy();
		entry.destroy();
	}

	send<Reply>(message: unknown, run?: object): Reply {
		const restoreClock = lendClock();
		try {
			return JSON.parse(this.#handle(JSON.stringify(message), JSON.stringify(run) ?? ''));
		} finally {
			restoreClock();
		}
	}
}
