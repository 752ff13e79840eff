import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const hash = (parts: (string | number)[]): Uint8Array => sha1(utf8ToBytes(parts.join('#')));

/** SHA-1 of the parts joined by `#`, in hex. Airflow's retry jitter is made the same way. */
export const digest = (...parts: (string | number)[]): string => bytesToHex(hash(parts));

/**
 * The 32-bit seed of one named random stream. Every link depends on these values, and a golden
 * test pins them.
 */
export const streamSeed = (...name: (string | number)[]): number =>
	hash(name).reduce((seed, byte, at) => (at < 4 ? seed * 256 + byte : seed), 0);

/** One draw from a named stream, from 0 up to but not including 1. */
export const draw = (...name: (string | number)[]): number => streamSeed(...name) / 2 ** 32;
