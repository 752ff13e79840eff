/** Finds a Chromium for the end-to-end tests, or gets one. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const APT = 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium';
const PLAYWRIGHT = 'npm exec -- playwright install --no-shell chromium';

export function findBrowser(): string | undefined {
	const folders = (process.env.PATH ?? '').split(delimiter);
	const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
	return [process.env.CHROMIUM ?? '', ...onPath, chromium.executablePath()].find(existsSync);
}

function getBrowser(): void {
	const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
	for (const command of canUseApt ? [APT, PLAYWRIGHT] : [PLAYWRIGHT]) {
		if (findBrowser()) return;
		try {
			execSync(command, { stdio: 'inherit' });
		} catch {
			console.error(`That did not work: ${command}`);
		}
	}
	if (!findBrowser()) throw new Error('Install Chromium, or name its program in $CHROMIUM.');
}

if (process.argv[1] === import.meta.filename) getBrowser();
