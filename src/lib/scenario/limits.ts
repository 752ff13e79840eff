/** The stated limits. Each is refused, or stops a simulation, with a message that names it. */
export const LIMITS = {
	sourceBytes: 2_000_000,
	files: 200,
	/** A whole scenario as JSON, which is also the most that a link may inflate to. */
	scenarioBytes: 16_000_000,
	/** Faults, and actions. */
	listLength: 10_000,
	/** Any moment or duration: a hundred years. */
	seconds: 3_155_760_000,
	tasks: 5_000,
	events: 1_000_000,
	/** Logs and XComs together. */
	outputBytes: 50_000_000
} as const;
