/** What Python may ask through `bridge.ask`, beside the metastore and the loaded adapters. */

/** Synchronous, with JSON in and out. What one throws becomes Python's `HostError`. */
export type Services = Record<string, (query: never) => unknown>;

export const SERVICES: Services = {};
