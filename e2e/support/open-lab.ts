import vue from '@vitejs/plugin-vue';
import { build } from 'vite';

let bundle;

/** Makes the exports of lab.ts available in the page as `lab`. */
export async function openLab({ page }) {
  bundle ??= build({
    configFile: false,
    logLevel: 'error',
    plugins: [vue()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry: 'e2e/support/lab.ts', formats: ['iife'], name: 'lab' } },
  });
  const [{ output }] = await bundle;
  await page.evaluate(`${output[0].code}; window.lab = lab; undefined`);
}
