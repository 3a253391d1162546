import { join } from 'node:path';
import { protocol } from 'electron';
import type { LanguageInUse } from './language';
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

const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'X-Content-Type-Options': 'nosniff',
};
/** Chromium's number for that error. */
const FILE_NOT_FOUND = -6;

/** Must run before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

/** The build is a page for each language and one flat folder of assets, so nothing else has a name here. */
function fileFor(url: string, language: LanguageInUse): string | null {
  const { host, pathname } = new URL(url);
  if (host !== 'app') return null;
  if (pathname === '/') return `${language.current}.html`;
  return /^\/assets\/\w[\w.-]*$/.test(pathname) ? pathname : null;
}

export function servePage(folder: string, language: LanguageInUse): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `protocol.handle` loads Node's fetch, which adds a tenth to every launch.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const file = fileFor(url, language);
    answer(file ? { path: join(folder, file), headers: HEADERS } : { error: FILE_NOT_FOUND });
  });
}
