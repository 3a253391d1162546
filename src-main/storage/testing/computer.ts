import * as fs from 'node:fs';
import { join } from 'node:path';
import { ProfileFolder } from '../../../build/drive/profile-folder';
import { range } from '../../../src-shared/numbers';
import { savedGameOf } from '../../../src-shared/play/saved-game';
import { gameOf, recordOf } from '../../../src-shared/testing/games';
import { findBackups } from '../backup-folders';
import { makeLine } from '../history-lines';
import { Profile } from '../profile';
import { Transfers } from '../transfers';

export const FIXTURES = join(import.meta.dirname, '../fixtures');

export const wonGame = (id) => savedGameOf(gameOf('1234', ['1234'], { id }));

export const historyOf = (count, prefix = 'g') =>
  range(count)
    .map((number) => `${makeLine(recordOf(`${prefix}${number}`, 3))}\n`)
    .join('');

/** The main process's part of the game, on a folder of its own. */
export class Computer {
  folder = new ProfileFolder();

  async start() {
    this.profile = await Profile.open(this.folder.file(''));
    this.transfers = new Transfers(this.profile);
    return this;
  }

  async stop() {
    await Promise.all([this.transfers?.close(), this.profile?.close()]);
    this.profile = this.transfers = undefined;
  }

  async restart(meanwhile = () => {}) {
    await this.stop();
    meanwhile(this.folder);
    return this.start();
  }

  async remove() {
    await this.stop();
    this.folder.remove();
  }

  /** What a kill at this moment would leave. */
  snapshot() {
    const copy = new Computer();
    fs.cpSync(this.folder.path, copy.folder.path, { recursive: true });
    return copy;
  }

  /** Reads the history, and lets the files be mended. */
  async ids() {
    await this.profile.finishedGames();
    await this.profile.flush();
    return (await this.profile.finishedGames()).map(({ id }) => id);
  }

  async backUp(name = 'codebreaker-backup-1.json') {
    return (await this.transfers.backUp(join(this.profile.backupsFolder, name))).value;
  }

  reset() {
    return this.transfers.resetRecords(
      join(this.profile.backupsFolder, 'codebreaker-backup-1.json'),
    );
  }

  backups() {
    return findBackups([this.profile.backupsFolder]);
  }
}
