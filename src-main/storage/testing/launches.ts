// Launches on the files that the first release wrote, in a folder that each test has to itself.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { ProfileFolder } from '../../../build/drive/profile-folder';
import { statisticsOf } from '../../../src-shared/profile/statistics';
import { Profile } from '../profile';
import { FIXTURES } from './computer';

export const FILES = ['settings.json', 'unfinished.json', 'games.jsonl'];
export const fixture = (name: string, version = 1): string =>
  readFileSync(join(FIXTURES, `v${version}`, name), 'utf8');

/** `onFolder` is handed each test's folder before it runs. */
export function launchesIn(onFolder: (folder: ProfileFolder) => void) {
  let folder: ProfileFolder;
  beforeEach(() => onFolder((folder = new ProfileFolder())));
  afterEach(() => folder.remove());

  function install(change = (text: string): string | Buffer => text, names = FILES): void {
    for (const name of FILES)
      folder.write(name, names.includes(name) ? change(fixture(name)) : fixture(name));
  }

  /** Launches, lets `play` act, quits, and tells what the player had. */
  async function launch(play: (profile: Profile) => unknown = () => undefined) {
    const profile = await Profile.open(folder.file(''));
    await play(profile);
    const statistics = statisticsOf(await profile.finishedGames(), {}, 0);
    await profile.close();
    return {
      settings: profile.settings,
      savedGames: profile.savedGames,
      statistics,
      ...profile.state,
    };
  }

  function cleanLaunch() {
    install();
    return launch();
  }

  return { install, launch, cleanLaunch };
}
