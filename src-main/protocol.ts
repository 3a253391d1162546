import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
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

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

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

export function servePage(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = fileFor(url);
    const body = file && (await readFile(join(folder, file)).catch(() => null));
    if (!file || !body) return new Response(null, { status: 404 });
    const headers = {
      'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    };
    return new Response(body, { headers });
  });
}
