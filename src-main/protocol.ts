import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { protocol } from 'electron';
import { lookup } from 'mrmime';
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
  protocol.handle(SCHEME, async ({ url }) => {
    const file = fileFor(url, language);
    const type = file && lookup(file);
    if (!type) return Response.error();
    const headers = {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    };
    return new Response(await readFile(join(folder, file)), { headers });
  });
}
