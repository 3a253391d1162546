export const SCHEME = 'cabinet';

/** `npm run dev` serves the page from Vite. A build has only the custom scheme. */
const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;
export const PAGE_URL = DEV_SERVER ? `${DEV_SERVER}/` : `${SCHEME}://app/`;

export const isOwnUrl = (url: string): boolean => url.replace(/^ws/, 'http').startsWith(PAGE_URL);
