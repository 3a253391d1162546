import { mkdirSync } from 'node:fs';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { Cabinet, FORCING_WEBGL, FULL_EFFECT } from './cabinet';
import { ProfileFolder } from './profile-folder';

const FOLDER = 'docs/images';

/** The README's pictures, from the running app. */
export async function takeScreenshots(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  for (const machine of MACHINE_IDS) {
    const profile = new ProfileFolder().withSettings({ machine, reducedMotion: true });
    const cabinet = await Cabinet.launch(profile, ['--game=hello', ...FORCING_WEBGL, FULL_EFFECT]);
    await cabinet.resize(1600, 1000);
    await cabinet.guess('1122', '1344', '5526', '6215', '6162');
    await cabinet.press('6', '1');
    await cabinet.settled();
    await cabinet.page.screenshot({ path: `${FOLDER}/${machine}.jpg`, quality: 90 });
    await cabinet.app.close();
    profile.remove();
  }
}
