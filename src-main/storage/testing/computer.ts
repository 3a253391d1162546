import * as fs from 'node:fs';
import { join } from 'node:path';
import { ProfileFolder } from '../../../build/drive/profile-folder';
import type { FileRefusal } from '../../../src-shared/bridge';
import { range } from '../../../src-shared/numbers';
import { savedGameOf, type SavedGame } from '../../../src-shared/play/saved-game';
import type { Result } from '../../../src-shared/result';
import { gameOf, recordOf } from '../../../src-shared/testing/games';
import { findBackups } from '../backup-folders';
import { makeLine } from '../history-lines';
import { Profile } from '../profile';
import { Transfers } from '../transfers';

export const FIXTURES = join(import.meta.dirname, '../fixtures');

export const wonGame = (id: string): SavedGame => savedGameOf(gameOf('1234', ['1234'], { id }));

export const historyOf = (count: number, prefix = 'g'): string =>
  range(count)
    .map((number) => `${makeLine(recordOf(`${prefix}${number}`, 3))}\n`)
    .join('');

function notStarted(): never {
  throw new Error('The computer has not been started.');
}

/** The main process's part of the game, on a folder of its own. */
export class Computer {
  readonly folder = new ProfileFolder();
  private running: { readonly profile: Profile; readonly transfers: Transfers } | null = null;

  get profile(): Profile {
    return this.running?.profile ?? notStarted();
  }

  get transfers(): Transfers {
    return this.running?.transfers ?? notStarted();
  }

  async start(): Promise<this> {
    const profile = await Profile.open(this.folder.file(''));
    this.running = { profile, transfers: new Transfers(profile) };
    return this;
  }

  async stop(): Promise<void> {
    await Promise.all([this.running?.transfers.close(), this.running?.profile.close()]);
    this.running = null;
  }

  async restart(meanwhile?: (folder: ProfileFolder) => unknown): Promise<this> {
    await this.stop();
    meanwhile?.(this.folder);
    return this.start();
  }

  async remove(): Promise<void> {
    await this.stop();
    this.folder.remove();
  }

  /** What a kill at this moment would leave. */
  snapshot(): Computer {
    const copy = new Computer();
    fs.cpSync(this.folder.path, copy.folder.path, { recursive: true });
    return copy;
  }

  /** Reads the history, and lets the files be mended. */
  async ids(): Promise<string[]> {
    await this.profile.finishedGames();
    await this.profile.flush();
    return (await this.profile.finishedGames()).map(({ id }) => id);
  }

  /** Gives the backup's path, unless it was refused. */
  async backUp(name = 'codebreaker-backup-1.json'): Promise<string | undefined> {
    const written = await this.transfers.backUp(join(this.profile.backupsFolder, name));
    return written.ok ? written.value : undefined;
  }

  reset(): Promise<Result<string, FileRefusal>> {
    return this.transfers.resetRecords(
      join(this.profile.backupsFolder, 'codebreaker-backup-1.json'),
    );
  }

  async backups(): Promise<string[]> {
    return [...(await findBackups([this.profile.backupsFolder])).paths];
  }
}
