// The entry of every npm script. It is JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const STAMP = 'node_modules/.installed-lock';

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @type {() => void} */
const checkNodeVersion = () => {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
  if (!isSupported) {
    fail(
      `Codebreaker Cabinet needs Node 20.19, or 22.12 or later; this is ${process.versions.node}.`,
    );
  }
};

/** @type {() => void} */
const installDependencies = () => {
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  // npm picks native packages by Node and system, so a change of either calls for an install.
  const stamp = [lock, process.version, process.platform, process.arch].join(' ');
  // `npm install` runs the prepare task itself, once everything is in place.
  if (process.argv[2] === 'prepare' && existsSync('node_modules/jiti')) return;
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) return;

  console.error('Installing dependencies...');
  // A shell finds npm.cmd on Windows. Output goes to stderr, as a task's stdout may be data.
  const { status } = spawnSync('npm install --no-save --include=dev --ignore-scripts', {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, npm_config_loglevel: 'error', npm_config_dry_run: 'false' },
  });
  if (status !== 0) fail('npm could not install the dependencies.');
  writeFileSync(STAMP, stamp);
};

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
checkNodeVersion();
installDependencies();

const { createJiti } = await import('jiti');
await createJiti(import.meta.url).import('./tasks/index.ts');
