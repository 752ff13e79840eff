/** Finds a Chromium for the end-to-end tests, or gets one. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** Debian's build without a window, in which the tests take two thirds of the time. */
const SHELL = 'chromium-headless-shell';
const APT = `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${SHELL} fonts-dejavu-core`;
const PLAYWRIGHT = 'npm exec -- playwright install --no-shell chromium';

export function findBrowser(prefer: 'whole' | 'shell' = 'whole'): string | undefined {
	const names = prefer === 'shell' ? [SHELL, ...NAMES] : [...NAMES, SHELL];
	const folders = (process.env.PATH ?? '').split(delimiter);
	const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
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
