import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';

const testTimeout = 60_000;

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: { name: 'node', testTimeout, include: ['{src-shared,src-main,build}/**/*.test.ts'] },
      },
      {
        plugins: [vue()],
        test: {
          name: 'renderer',
          testTimeout,
          include: ['src-renderer/**/*.test.ts'],
          setupFiles: ['src-renderer/testing/in-english.ts'],
        },
      },
    ],
  },
});
