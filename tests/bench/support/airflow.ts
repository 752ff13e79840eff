/** Airflow's own `dag.test()`, which the goals are ratios of. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chain } from './dags';
import { medianOf, timeOf, type Yardstick } from './figures';

export interface DagTest {
	/** A chain of ten trivial tasks, as a whole process. */
	tenTasks: Yardstick;
	eachFurtherTask: Yardstick;
}

const RECORDED: DagTest = {
	tenTasks: { name: 'recorded `dag.test()`', ms: 1900 },
	eachFurtherTask: { name: 'recorded `dag.test()`', ms: 60 }
};

/** Measures it if $AIRFLOW_PYTHON names an interpreter with Airflow 2.10. `home` is an empty folder. */
export async function timeDagTest(home: string): Promise<DagTest> {
	const python = process.env.AIRFLOW_PYTHON;
	if (!python) return RECORDED;
	const { PATH } = process.env;
	const env = { PATH, HOME: home, AIRFLOW_HOME: home, AIRFLOW__CORE__LOAD_EXAMPLES: 'False' };
	const run = (...args: string[]): unknown => execFileSync(python, args, { env, stdio: 'pipe' });
	const file = join(home, 'dags/dag.py');
	const main = `\nif __name__ == "__main__":\n    assert dag.test().state == "success"\n`;
	const timeChain = (tasks: number, rounds: number): Promise<number> => {
		writeFileSync(file, chain(tasks) + main);
		return medianOf(rounds, () => timeOf(() => run(file)));
	};
	mkdirSync(join(home, 'dags'));
	run('-m', 'airflow', 'db', 'migrate');
	const [ten, hundred] = [await timeChain(10, 3), await timeChain(100, 1)];
	const name = '`dag.test()`';
	return { tenTasks: { name, ms: ten }, eachFurtherTask: { name, ms: (hundred - ten) / 90 } };
}
