import * as fs from 'node:fs';
import { join } from 'node:path';
import { announce, outputOf, run } from '../setup/commands';
import { ensureElectron, type Runtime } from '../setup/electron';
import { build } from '../tasks/build';
import { runBuilder, stageApp } from './builder';
import { buildDeb } from './deb';
import { writeIcon } from './icons';
import { MANIFEST, STAGE } from './identity';

const { name, version } = MANIFEST;
const TARBALL = `dist/${name}-${version}-linux-${process.arch}.tar.gz`;
const UNPACKED =
  process.arch === 'x64' ? 'dist/linux-unpacked' : `dist/linux-${process.arch}-unpacked`;

/** Its folder has no version in its name, so a shortcut to it survives an update. */
async function buildTarball(): Promise<void> {
  const folder = join(STAGE, name);
  fs.cpSync(UNPACKED, folder, { recursive: true });
  writeIcon(join(folder, `${name}.png`), 256);
  await run('chmod', ['-R', 'u=rwX,go=rX', folder]);
  await run('tar', ['--owner=0', '--group=0', '-czf', TARBALL, '-C', STAGE, name]);
}

async function packageForLinux(runtime: Runtime): Promise<void> {
  await runBuilder(runtime, { linux: ['dir'] });
  // electron-builder would download tools for these. The system's own need no network.
  const hasDpkg = outputOf('dpkg-deb', ['--version']) !== null;
  if (!hasDpkg) announce('No .deb: dpkg-deb is not installed.');
  await Promise.all([buildTarball(), hasDpkg && buildDeb(UNPACKED)]);
}

/** Builds this system's packages into dist/. */
export async function buildPackages(): Promise<void> {
  const runtime = await ensureElectron();
  await build();
  stageApp();
  if (process.platform === 'win32') await runBuilder(runtime, { win: ['nsis', 'portable'] });
  else if (process.platform === 'darwin') await runBuilder(runtime, { mac: ['dmg'] });
  else await packageForLinux(runtime);
  fs.rmSync(STAGE, { recursive: true });
  announce(
    `In dist/: ${fs
      .readdirSync('dist')
      .filter((file) => file.startsWith(name))
      .join(', ')}`,
  );
}
