import { copyFileSync, mkdirSync, renameSync } from 'node:fs';
import { writeIcon } from '../package/icons';
import { runTool } from '../setup/commands';
import { withDisplay, type PrivateDisplays } from '../setup/display';
import { ensureElectron } from '../setup/electron';
import { requireSandbox } from '../setup/sandbox';

const FONTS = ['barlow-semi-condensed', 'michroma'];

/** The bundles hold other people's code and fonts, so their licences go along. */
function gatherLicences(): void {
  mkdirSync('out/licenses', { recursive: true });
  for (const part of ['main', 'renderer'])
    renameSync(`out/${part}/licenses.md`, `out/licenses/${part}.md`);
  for (const font of FONTS)
    copyFileSync(`node_modules/@fontsource/${font}/LICENSE`, `out/licenses/${font}.txt`);
}

export async function build(): Promise<void> {
  await runTool('electron-vite', ['build', '--logLevel', 'warn']);
  writeIcon('out/main/icon.png', 128);
  gatherLicences();
}

/** Bundles a Node program into out/<name>/index.mjs. */
export async function bundleProgram(name: string, entry: string): Promise<string> {
  const vite = await import('vite');
  const output = { entryFileNames: 'index.mjs', banner: '#!/usr/bin/env node' };
  const outDir = `out/${name}`;
  await vite.build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: entry, outDir, rolldownOptions: { output } },
  });
  return `${outDir}/index.mjs`;
}

/** Runs `work` with Electron, a fresh build and a display. */
export async function withBuiltApp(
  work: () => Promise<void>,
  displays?: PrivateDisplays,
): Promise<void> {
  requireSandbox(await ensureElectron());
  await build();
  await withDisplay(work, displays);
}
