/** Where Python finds `packages/`, as a folder or as an archive. */
export const PACKAGES_PATH = '/packages';
