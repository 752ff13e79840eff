/** The stated limits. Each is refused, or stops a simulation, with a message that names it. */
export const LIMITS = {
	sourceBytes: 2_000_000,
	files: 200,
	tasks: 5_000,
	events: 1_000_000,
	/** Logs and XComs together. */
	outputBytes: 50_000_000
} as const;
