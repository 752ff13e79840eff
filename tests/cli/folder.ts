import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ORDERS = `from datetime import datetime
from airflow import DAG
from airflow.decorators import task

with DAG("orders", schedule=None, start_date=datetime(2025, 1, 1)):
    @task
    def extract():
        return 3

    @task
    def load(rows):
        return rows * 2

    load(extract())
`;

export function temporaryFolder(files: Record<string, string | Uint8Array>) {
	const root = mkdtempSync(join(tmpdir(), 'windtunnel-'));
	for (const [name, content] of Object.entries(files)) {
		mkdirSync(dirname(join(root, name)), { recursive: true });
		writeFileSync(join(root, name), content);
	}
	return {
		root,
		path: (name: string) => join(root, name),
		remove: () => rmSync(root, { recursive: true })
	};
}
