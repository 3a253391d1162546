import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { protocol } from 'electron';
import { lookup } from 'mrmime';
import type { LanguageInUse } from './language';
import { SCHEME } from './origin';

const PAGE = 'index.html';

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
  if (pathname === '/') return PAGE;
  return /^\/assets\/\w[\w.-]*$/.test(pathname) ? pathname : null;
}

export function servePage(folder: string, language: LanguageInUse): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = fileFor(url);
    const type = file && lookup(file);
    if (!type) return Response.error();
    const headers = {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    };
    const bytes = await readFile(join(folder, file));
    if (file !== PAGE) return new Response(bytes, { headers });
    // With this, the page can fetch its words before it has asked anything.
    const page = bytes.toString().replace('lang="en"', `lang="${language.current}"`);
    return new Response(page, { headers });
  });
}
