import type { Instant, Moment } from './contracts/vocabulary';

export const SECOND = 1_000_000;
export const DAY = 86_400 * SECOND;

export const toInstant = (start: Instant, moment: Moment): Instant =>
	start + Math.round(moment * SECOND);
export const toMoment = (start: Instant, instant: Instant): Moment => (instant - start) / SECOND;

export const toMillis = (instant: Instant): number => Math.floor(instant / 1000);

/** `2025-06-10T00:00:00Z`, with microseconds only when there are any. */
export function formatInstant(instant: Instant): string {
	const whole = Math.floor(instant / SECOND);
	const micros = instant - whole * SECOND;
	const fraction = micros > 0 ? `.${String(micros).padStart(6, '0')}` : '';
	return new Date(whole * 1000).toISOString().replace('.000', fraction);
}

/** As Python's `isoformat()` writes a UTC date, which is how run ids spell it. */
export const pythonIso = (instant: Instant): string =>
	formatInstant(instant).replace('Z', '+00:00');

/** Reads a date from a checked scenario, which always carries its offset. */
export function parseInstant(text: string): Instant {
	const [fraction = ''] = /\.\d+/.exec(text) ?? [];
	return (
		Date.parse(text.replace(fraction, '')) * 1000 + Math.round(Number(`0${fraction}`) * SECOND)
	);
}
