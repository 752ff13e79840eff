/** Put in place of Node's global, which just-bash's gzip commands use even in its browser build. */
export { Buffer } from 'buffer/';
