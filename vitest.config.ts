import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [vue()],
  test: { include: ['{src-*,build}/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
