import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { outputOf, run } from '../setup/commands';
import { desktopEntry, metainfo } from './desktop-entry';
import { ICON_SIZES, ICON_SOURCE, writeIcon } from './icons';
import { APP_ID, MANIFEST, STAGE } from './identity';

const { name, version } = MANIFEST;
const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;
export const DEB_FILE = `dist/${name}_${version}_${ARCHITECTURE}.deb`;
export const INSTALL_FOLDER = `/usr/lib/${name}`;

/** Libraries that Debian 13 and Ubuntu 24.04 renamed for 64-bit time. */
const RENAMED =
  'libasound2 libatk-bridge2.0-0 libatk1.0-0 libatspi2.0-0 libcups2 libglib2.0-0 libgtk-3-0';
const OTHERS =
  'libc6 libcairo2 libdbus-1-3 libexpat1 libgbm1 libgcc-s1 libnspr4 libnss3 libpango-1.0-0 libudev1 ' +
  'libx11-6 libxcb1 libxcomposite1 libxdamage1 libxext6 libxfixes3 libxkbcommon0 libxrandr2 zlib1g';

function control(root: string): string {
  const depends = [
    ...RENAMED.split(' ').map((library) => `${library}t64 | ${library}`),
    ...OTHERS.split(' '),
  ];
  return `Package: ${name}
Version: ${version}
Architecture: ${ARCHITECTURE}
Maintainer: ${MANIFEST.author} <maintainers@${name}.invalid>
Installed-Size: ${parseInt(outputOf('du', ['-sk', root]) ?? '0')}
Depends: ${depends.join(', ')}
Recommends: libgl1, libegl1
Section: games
Priority: optional
Description: ${MANIFEST.description}
 Find a hidden code from the marks that each guess earns, on either of two
 home computers, with a keyboard, a gamepad, a mouse or a screen reader.
`;
}

const releaseDay = (): string =>
  outputOf('git', ['log', '-1', '--format=%cs'])?.trim() ?? new Date().toISOString().slice(0, 10);

export async function buildDeb(unpacked: string): Promise<void> {
  const root = join(STAGE, 'deb');
  const place = (path: string): string => {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  const icons = 'usr/share/icons/hicolor';

  fs.cpSync(unpacked, place(INSTALL_FOLDER), { recursive: true });
  fs.symlinkSync(`../lib/${name}/${name}`, place(`usr/bin/${name}`));
  fs.writeFileSync(place(`usr/share/applications/${name}.desktop`), await desktopEntry());
  fs.writeFileSync(
    place(`usr/share/metainfo/${APP_ID}.metainfo.xml`),
    await metainfo(releaseDay()),
  );
  fs.copyFileSync('LICENSE', place(`usr/share/doc/${name}/copyright`));
  fs.copyFileSync(ICON_SOURCE, place(`${icons}/scalable/apps/${name}.svg`));
  for (const size of ICON_SIZES)
    writeIcon(place(`${icons}/${size}x${size}/apps/${name}.png`), size);
  fs.writeFileSync(place('DEBIAN/control'), control(root));

  await run('chmod', ['-R', 'u=rwX,go=rX', root]);
  // With a setuid helper the sandbox also works where user namespaces are restricted.
  fs.chmodSync(join(root, INSTALL_FOLDER, 'chrome-sandbox'), 0o4755);
  await run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z2', '--build', root, DEB_FILE]);
}
