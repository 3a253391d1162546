import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { FuseState } from '@electron/fuses/dist/constants.js';
import { expect, test } from '@playwright/test';
import { familyOf } from '../../build/drive/processes';
import { Unattended } from '../../build/drive/unattended';
import { DEB_FILE, INSTALL_FOLDER } from '../../build/package/deb';
import { APP_ID, MANIFEST } from '../../build/package/identity';
import { quit, reachBoard, sh } from './support';

const NAME = MANIFEST.name;
const NOBODY = 65534;
const apt = (...args) => sh('apt-get', ['-y', '--no-install-recommends', ...args]);

let home;
test.beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), 'cabinet-home-'));
  fs.chownSync(home, NOBODY, NOBODY);
});
test.afterEach(() => fs.rmSync(home, { recursive: true, force: true }));

function startAsNobody(command, ...flags) {
  const env = { HOME: home, DISPLAY: process.env.DISPLAY, PATH: '/usr/bin:/bin' };
  return new Unattended(command, flags, { uid: NOBODY, gid: NOBODY, cwd: home, env });
}

function expectSandboxed({ pid }) {
  const read = (member, file) => fs.readFileSync(`/proc/${member}/${file}`, 'utf8');
  // A renderer may keep the command line of the zygote that forked it, but only it has this thread.
  const renderer = familyOf(pid).find((member) =>
    fs
      .readdirSync(`/proc/${member}/task`)
      .some((thread) => read(member, `task/${thread}/comm`) === 'Compositor\n'),
  );
  expect(read(renderer, 'status')).toMatch(new RegExp(`^Uid:\\s+${NOBODY}[^]*^Seccomp:\\s+2`, 'm'));
  expect(fs.readlinkSync(`/proc/${renderer}/ns/pid`)).not.toBe(
    fs.readlinkSync(`/proc/${pid}/ns/pid`),
  );
}

async function expectSoundPackage() {
  sh('desktop-file-validate', [`/usr/share/applications/${NAME}.desktop`]);
  expect(fs.readFileSync(`/usr/share/applications/${NAME}.desktop`, 'utf8')).toMatch(
    /^Comment\[es\]=Descifra.*\nComment\[pl\]=Złam/m,
  );
  expect(fs.readdirSync(`${INSTALL_FOLDER}/locales`)).toEqual(
    expect.arrayContaining(['es.pak', 'pl.pak']),
  );
  sh('appstreamcli', ['validate', '--no-net', `/usr/share/metainfo/${APP_ID}.metainfo.xml`]);
  expect(sh('dpkg', ['-L', NAME]).match(/hicolor\/\w+\/apps\/.+/g)).toHaveLength(11);
  expect(fs.readdirSync(`${INSTALL_FOLDER}/resources`)).toEqual(['app.asar']);
  expect(fs.statSync(`${INSTALL_FOLDER}/resources/app.asar`).size).toBeLessThan(2_000_000);
  expect(fs.statSync(`${INSTALL_FOLDER}/chrome-sandbox`)).toMatchObject({ uid: 0, mode: 0o104755 });

  expect(await getCurrentFuseWire(`${INSTALL_FOLDER}/${NAME}`)).toMatchObject({
    [FuseV1Options.RunAsNode]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
    [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
  });

  const depends = sh('dpkg-query', ['-W', '-f=${Depends}', NAME]).split(/[,|\s]+/);
  const own = fs.readdirSync(INSTALL_FOLDER);
  const binaries = [NAME, 'libGLESv2.so', 'libffmpeg.so'].filter((file) => own.includes(file));
  const linked = sh('readelf', ['-d', ...binaries], { cwd: INSTALL_FOLDER }).matchAll(
    /NEEDED.*\[(.+)\]/g,
  );
  const libraries = [...new Set([...linked].map(([, library]) => library))].filter(
    (file) => !own.includes(file),
  );
  const provided = depends.flatMap((name) => {
    const list = fs
      .readdirSync('/var/lib/dpkg/info')
      .find((file) => file.startsWith(`${name}:`) && file.endsWith('.list'));
    return list ? fs.readFileSync(`/var/lib/dpkg/info/${list}`, 'utf8').split('\n') : [];
  });
  expect(libraries.length).toBeGreaterThan(20);
  expect(
    libraries.filter((library) => !provided.some((path) => path.endsWith(`/${library}`))),
  ).toEqual([]);
}

test('the .deb installs, plays sandboxed, keeps its statistics over a reinstall, and goes', async () => {
  apt('install', resolve(DEB_FILE));
  try {
    await expectSoundPackage();
    expect(sh(NAME, ['--no-sandbox', '--version']).trim()).toBe(MANIFEST.version);
    const first = startAsNobody(NAME, '--game=hello');
    const game = await reachBoard(first);
    expectSandboxed(first);
    await game.keyboard.type('11226126');
    await expect(game.locator('[data-status]')).toHaveAttribute('data-status', 'won');
    await quit(first, game);

    apt('install', '--reinstall', resolve(DEB_FILE));
    const second = startAsNobody(NAME);
    const page = await reachBoard(second);
    await page.keyboard.press('Escape');
    for (const name of ['Records', 'Statistics'])
      await page.getByRole('menuitem', { name }).dispatchEvent('click');
    await expect(page.getByRole('row', { name: 'Won 1 (100%)' })).toBeAttached();
    await quit(second, page);
  } finally {
    apt('purge', NAME);
  }
  expect([INSTALL_FOLDER, `/usr/bin/${NAME}`].filter((path) => fs.existsSync(path))).toEqual([]);
});
