import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { pageForEachLanguage } from './build/languages/pages';

// A sandboxed preload must be one CommonJS file, and main starts sooner as one.
const commonJs = { format: 'cjs', entryFileNames: 'index.cjs' } as const;

const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    // The UMD build of jsonc-parser hides its imports from the bundler.
    resolve: { mainFields: ['module', 'main'] },
    build: {
      externalizeDeps: false,
      // There is less to compile at each launch. Names stay, for the sake of stack traces.
      minify: true,
      license,
      rolldownOptions: {
        input: resolve('src-main/index.ts'),
        output: { ...commonJs, keepNames: true },
      },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: resolve('src-main/preload.ts'), output: commonJs },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [vue({ features: { optionsAPI: false } }), pageForEachLanguage()],
    build: {
      minify: true,
      // In kB. The page is read from the disk, and needs nearly all of itself to show the board.
      chunkSizeWarningLimit: 850,
      license,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      modulePreload: false,
      rolldownOptions: {
        input: resolve('src-renderer/index.html'),
        // What the catalogues and the page share is one file, since each request costs a launch some milliseconds.
        output: { codeSplitting: { groups: [{ name: 'shared', minShareCount: 2 }] } },
      },
    },
  },
});
