export const MESSAGES = {
	stuck: (seconds: number) =>
		`The code was stopped after ${seconds} seconds in a single operation. Look for a huge calculation, such as sum(range(10**12)), or a regular expression that backtracks.`,
	slowStart: 'Python did not start. The machine may be short of memory: try again.',
	crashed:
		'The simulation crashed, most likely because the code used too much memory. Python starts afresh for the next one.',
	garbled:
		'The simulator’s answer made no sense, so it was thrown away. Code that tampers with the sandbox can cause this.',
	tooLarge: 'The result is too large to show. Simulate a shorter time or fewer tasks.',
	disposed: 'The simulator has been shut down.'
};
