import { readFileSync, readdirSync } from 'node:fs';
import vue from '@vitejs/plugin-vue';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const FILES = ['src-shared', 'src-main', 'src-renderer', 'build'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
);

/** Files share their modules, which saves loading and compiling them again, unless they replace one. */
const replacesModules = (file: string): boolean => readFileSync(file, 'utf8').includes('vi.mock(');

const project = (name: string, isolate: boolean): TestProjectInlineConfiguration => ({
  plugins: [vue()],
  test: {
    name,
    isolate,
    include: FILES.filter((file) => replacesModules(file) === isolate),
    setupFiles: ['src-renderer/testing/set-up.ts'],
    testTimeout: 60_000,
    // Painting makes many short-lived objects, and Node's usual room for those is collected too often.
    execArgv: ['--max-semi-space-size=128'],
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
  },
});

export default defineConfig({
  test: { maxWorkers: '100%', projects: [project('shared', false), project('alone', true)] },
});
