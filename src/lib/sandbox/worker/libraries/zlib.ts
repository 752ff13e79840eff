/** The part of `node:zlib` that just-bash's browser build imports for its gzip commands. */
export { gunzipSync, gzipSync } from 'fflate';
export const constants = { Z_BEST_COMPRESSION: 9, Z_BEST_SPEED: 1, Z_DEFAULT_COMPRESSION: 6 };
