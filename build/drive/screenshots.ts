import { mkdirSync } from 'node:fs';
import { MACHINE_IDS, type MachineId } from '../../src-shared/machine-ids';
import { Cabinet, FORCING_WEBGL, FULL_EFFECT } from './cabinet';
import { ProfileFolder } from './profile-folder';

const FOLDER = 'docs/images';

/** The notes that the rows below prove: no 3 or 4 at all, and a 1 in the second slot. */
const NOTE_KEYS = 'n 3 4 ArrowRight Enter Enter n'.split(' ');

/** Each shows one side of the coach, and gives its name. */
const COACHING: Record<MachineId, (cabinet: Cabinet) => Promise<string>> = {
  async spectrum(cabinet) {
    await cabinet.press('h', 'h');
    await cabinet.page.waitForSelector('[data-hint]');
    return 'hint';
  },
  async atari(cabinet) {
    await cabinet.press('2', '6', 'Enter');
    await cabinet.settled();
    await cabinet.choose(['Review']);
    await cabinet.page.waitForSelector('main[data-screen=review]');
    return 'review';
  },
};

/** The README's pictures, from the running app. */
export async function takeScreenshots(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  for (const machine of MACHINE_IDS) {
    const profile = new ProfileFolder().withSettings({ machine, reducedMotion: true });
    const cabinet = await Cabinet.launch(profile, ['--game=hello', ...FORCING_WEBGL, FULL_EFFECT]);
    const take = async (name: string): Promise<void> => {
      await cabinet.settled();
      await cabinet.page.screenshot({ path: `${FOLDER}/${name}.jpg`, quality: 85 });
    };
    await cabinet.resize(1600, 1000);
    await cabinet.guess('1122', '3344', '5526', '6215', '6162');
    await cabinet.press(...NOTE_KEYS, '6', '1');
    await take(machine);
    await cabinet.press('Escape');
    await take(`${machine}-home`);
    await cabinet.press('Escape');
    await take(`${machine}-${await COACHING[machine](cabinet)}`);
    await cabinet.app.close();
    profile.remove();
  }
}
