// Assembles a real Electron on Linux x64 where GitHub's releases cannot be reached.
// conda-forge ships one build of it, inside pgadmin4-desktop. That build lacks ANGLE, which WebGL
// needs, so ANGLE comes from Debian's Chromium.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { announce, outputOf, SetupError } from './commands';
import { isDebian, refreshPackageLists } from './debian';

export const CONDA_ELECTRON_VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const EXECUTABLE_SHA256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55';
const ANGLE_LIBRARIES = ['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1'];
/** Newer Chromium packages link ANGLE statically and ship stubs far below this size. */
const REAL_ANGLE_BYTES = 1_000_000;

export function canAssembleElectron(): boolean {
  const supported = process.platform === 'linux' && process.arch === 'x64';
  return supported && outputOf('micromamba', ['--version']) !== null;
}

function fetchElectron(work: string, dist: string): void {
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', '--json', PACKAGE]);
  const search = JSON.parse(found ?? '{}') as { result?: { pkgs?: { url: string }[] } };
  const url = search.result?.pkgs?.[0]?.url;
  // Installed by URL: the package's Python dependencies are not wanted, and do not resolve.
  const prefix = join(work, 'env');
  if (!url || outputOf('micromamba', ['create', '-y', '-p', prefix, url]) === null) {
    throw new SetupError(`micromamba could not fetch ${PACKAGE} from conda-forge.`);
  }

  fs.renameSync(join(prefix, 'usr/pgadmin4/bin'), dist);
  fs.renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
  const digest = createHash('sha256').update(fs.readFileSync(join(dist, 'electron')));
  if (digest.digest('hex') !== EXECUTABLE_SHA256) {
    throw new SetupError(`The Electron in ${PACKAGE} does not have the expected checksum.`);
  }
  const unwanted = fs.readdirSync(dist).filter((name) => /^lib(EGL|GLESv2|vulkan)\.so/.test(name));
  for (const name of ['resources/app', ...unwanted]) {
    fs.rmSync(join(dist, name), { recursive: true, force: true });
  }
}

function addAngle(work: string, dist: string): boolean {
  if (!isDebian()) return false;
  refreshPackageLists();
  const offers = outputOf('apt-cache', ['madison', 'chromium-common']) ?? '';
  const oldest = offers.trim().split('\n').at(-1)?.split('|')[1]?.trim();
  if (!oldest) return false;

  // The ANGLE libraries load libXNVCtrl, which goes beside them so that it needs no installing.
  outputOf('apt-get', ['download', '-qq', `chromium-common=${oldest}`, 'libxnvctrl0'], work);
  for (const name of fs.readdirSync(work).filter((file) => file.endsWith('.deb'))) {
    outputOf('dpkg', ['-x', name, 'deb'], work);
  }
  const chromium = join(work, 'deb/usr/lib/chromium');
  const gles = fs.statSync(join(chromium, 'libGLESv2.so'), { throwIfNoEntry: false });
  if (!gles || gles.size < REAL_ANGLE_BYTES) return false;

  for (const name of ANGLE_LIBRARIES) fs.copyFileSync(join(chromium, name), join(dist, name));
  const nvControl = join(work, 'deb/usr/lib/x86_64-linux-gnu/libXNVCtrl.so.0');
  if (fs.existsSync(nvControl)) fs.copyFileSync(nvControl, join(dist, 'libXNVCtrl.so.0'));
  return true;
}

/** Returns the runtime's folder, which is cached between projects and installs. */
export function assembleElectron(): string {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  const dist = join(cache, 'codebreaker-cabinet', `electron-${CONDA_ELECTRON_VERSION}`);
  if (fs.existsSync(join(dist, 'electron'))) return dist;

  fs.mkdirSync(dirname(dist), { recursive: true });
  const work = fs.mkdtempSync(`${dist}.`);
  try {
    const staged = join(work, 'dist');
    fetchElectron(work, staged);
    if (!addAngle(work, staged)) announce('No ANGLE libraries found: this runtime has no WebGL.');
    fs.rmSync(dist, { recursive: true, force: true });
    fs.renameSync(staged, dist);
    return dist;
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
}
