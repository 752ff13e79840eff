import { sha1 } from '@noble/hashes/legacy';
import { sha256 } from '@noble/hashes/sha2';

export * from 'just-bash/browser';

// `sha1sum` and `sha256sum` use Web Crypto, which the sandbox does not have on every platform.
const digest = async (algorithm: string, data: ArrayBuffer): Promise<ArrayBufferLike> =>
	(algorithm === 'SHA-1' ? sha1 : sha256)(new Uint8Array(data)).buffer;
Object.defineProperty(crypto, 'subtle', { value: { digest } });
