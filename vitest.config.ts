import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [vue()],
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['{src-shared,src-main,build}/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'renderer',
          include: ['src-renderer/**/*.test.ts'],
          setupFiles: ['src-renderer/testing/in-english.ts'],
        },
      },
    ],
  },
});
