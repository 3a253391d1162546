// What electron-builder makes: the unpacked app, and the packages that need its downloaded tools.
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Configuration } from 'electron-builder';
import { LANGUAGE_IDS } from '../../src-shared/languages';
import type { Runtime } from '../setup/electron';
import { writeIcon } from './icons';
import { APP_ID, MANIFEST, STAGE } from './identity';
import { dropEmptyCertificates, macSigning } from './signing';

const APP = join(STAGE, 'app');
const ICON = resolve(STAGE, 'icon.png');

/** electron-builder refuses a project that depends on electron, so it is given a copy that does not. */
export function stageApp(): void {
  fs.rmSync(STAGE, { recursive: true, force: true });
  for (const part of ['out/main', 'out/preload', 'out/renderer', 'out/licenses', 'LICENSE']) {
    fs.cpSync(part, join(APP, part), { recursive: true });
  }
  fs.writeFileSync(join(APP, 'package.json'), JSON.stringify(MANIFEST, null, 2));
  writeIcon(ICON, 1024);
}

function configuration({ folder }: Runtime): Configuration {
  const named = (suffix: string): string => `${MANIFEST.name}-\${version}-${suffix}.\${ext}`;
  return {
    appId: APP_ID,
    directories: { output: resolve('dist') },
    electronDist: folder,
    electronVersion: fs.readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, ''),
    // Chromium's own words, such as the names of roles for a screen reader. It needs American English to fall back on.
    electronLanguages: [...LANGUAGE_IDS, 'en-US'],
    // Keeps it from gathering the surrounding project's node_modules.
    beforeBuild: () => Promise.resolve(false),
    afterPack: ({ appOutDir, packager }) =>
      fs.promises.rm(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), {
        force: true,
      }),
    publish: null,
    icon: ICON,
    artifactName: named('${os}-${arch}'),
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      grantFileProtocolExtraPrivileges: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      // The game has no cookies, and this one would ask the player for a keychain's password.
      enableCookieEncryption: false,
      // Flipping fuses voids the signature that Apple silicon insists on.
      resetAdHocDarwinSignature: true,
    },
    linux: { executableName: MANIFEST.name, extraFiles: ['LICENSE'] },
    win: { executableName: MANIFEST.name, extraFiles: ['LICENSE'] },
    nsis: {
      artifactName: named('setup'),
      oneClick: false,
      allowToChangeInstallationDirectory: true,
    },
    // Only `true` gives each launch a folder of its own. Sharing one, a second deletes the first's files.
    portable: { artifactName: named('portable'), unpackDirName: true },
    mac: {
      category: 'public.app-category.puzzle-games',
      minimumSystemVersion: '13.0',
      ...macSigning(process.env),
    },
  };
}

type Targets = Partial<Record<'linux' | 'win' | 'mac', string[]>>;

export async function runBuilder(runtime: Runtime, targets: Targets): Promise<void> {
  dropEmptyCertificates(process.env);
  await build({
    ...targets,
    projectDir: resolve(APP),
    publish: 'never',
    config: configuration(runtime),
  });
}
