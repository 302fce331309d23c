/** The base path that the shell is compiled with. Each site's own replaces it. */
export const BASE_MARK = '/tackroom-base-7f3a9c/';
