import { join } from 'node:path';
import { protocol } from 'electron';
import { SCHEME } from './origin';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Must run before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

/** The build is one page and one flat folder of assets, so nothing else has a name here. */
function fileFor(url: string): string | null {
  const { host, pathname } = new URL(url);
  if (host !== 'app') return null;
  if (pathname === '/') return 'index.html';
  return /^\/assets\/\w[\w.-]*$/.test(pathname) ? pathname : null;
}

const FILE_NOT_FOUND = -6;

export function servePage(folder: string): void {
  const headers = {
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  // Its successor, protocol.handle, loads Node's whole fetch stack: a tenth of the launch time.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const file = fileFor(url);
    answer(file ? { path: join(folder, file), headers } : { error: FILE_NOT_FOUND });
  });
}
