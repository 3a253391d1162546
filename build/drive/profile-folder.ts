import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import type { Fields } from '../../src-shared/profile/lenient';
import { currentVersion } from '../../src-shared/profile/migrations';
import type { Settings } from '../../src-shared/profile/settings';

/** A temporary user-data folder. */
export class ProfileFolder {
  readonly path = fs.mkdtempSync(join(tmpdir(), 'cabinet-'));

  file(name: string): string {
    return join(this.path, 'data', name);
  }

  write(name: string, content: string | Buffer): this {
    fs.mkdirSync(this.file(''), { recursive: true });
    fs.writeFileSync(this.file(name), content);
    return this;
  }

  /** Saves the settings of a player who is no newcomer, and has seen both machines boot. */
  withSettings(settings: Partial<Settings> = {}, version = currentVersion('settings')): this {
    const stored = {
      version,
      bootedMachines: MACHINE_IDS,
      offersCourse: false,
      language: 'en',
      ...settings,
    };
    return this.write('settings.json', JSON.stringify(stored));
  }

  /** Empty if there is no such file. */
  read(name: string): string {
    return fs.existsSync(this.file(name)) ? fs.readFileSync(this.file(name), 'utf8') : '';
  }

  /** The history's lines, as they are stored. */
  games(): Fields[] {
    const lines = this.read('games.jsonl').split('\n').filter(Boolean);
    return lines.map((line) => JSON.parse(line) as Fields);
  }

  list(): string[] {
    return fs.readdirSync(this.file(''));
  }

  remove(): void {
    fs.rmSync(this.path, { recursive: true, force: true, maxRetries: 10 });
  }
}
