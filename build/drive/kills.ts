// Kills the app at random moments of play, and checks the history against what was on the screen.
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { drawBelow, seededRandom } from '../../src-shared/engine/random';
import { Cabinet, WITHOUT_WEBGL } from './cabinet';
import { ProfileFolder } from './profile-folder';

export interface KillReport {
  readonly seenFinished: number;
  readonly recorded: number;
  readonly lost: number;
  readonly duplicated: number;
  readonly damagedFiles: number;
}

const LONGEST_LIFE_MS = 700;

/** Plays until the app dies, and notes each game whose end was shown as its secret and guesses. */
async function playOn(
  cabinet: Cabinet,
  roll: (count: number) => number,
  seen: string[],
): Promise<void> {
  for (;;) {
    const digits = Array.from({ length: 4 }, () => `Digit${1 + roll(6)}`);
    const ending = await cabinet.page.evaluate(async (codes) => {
      for (const code of codes) {
        for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
      }
      // The result counts as seen once its frame has been drawn.
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const secret = document.querySelector<HTMLElement>('[data-secret]')?.dataset.secret;
      const rows = Array.from(document.querySelectorAll<HTMLElement>('[data-guess]'));
      return secret && [secret, ...rows.map((row) => row.dataset.guess)].join();
    }, digits);
    if (!ending) continue;
    seen.push(ending);
    await cabinet.press('p');
  }
}

export async function killRepeatedly(kills: number, seed: string): Promise<KillReport> {
  const random = seededRandom(seed);
  const roll = (count: number): number => drawBelow(random, count);
  const profile = new ProfileFolder().withSettings({ preset: 'off', closeUp: true, muted: true });
  const seen: string[] = [];

  for (let kill = 0; kill < kills; kill++) {
    const cabinet = await (await Cabinet.launch(profile, WITHOUT_WEBGL)).ready();
    const pid = await cabinet.app.evaluate(() => process.pid);
    const gone = once(cabinet.app.process(), 'exit');
    const before = seen.length;
    const playing = playOn(cabinet, roll, seen).catch(() => undefined);
    // Every other kill comes straight after a game's end, when the files are busiest.
    if (kill % 2 === 0) await delay(roll(LONGEST_LIFE_MS));
    else while (seen.length === before) await delay(1 + roll(5));
    process.kill(pid, 'SIGKILL');
    await Promise.all([gone, playing]);
  }
  await (await Cabinet.launch(profile, WITHOUT_WEBGL)).app.close();

  const lines = profile.read('games.jsonl').split('\n').filter(Boolean);
  const games = lines.map(
    (line) => JSON.parse(line) as { id: string; secret: string; moves: string[] },
  );
  const recorded = new Set(games.map(({ secret, moves }) => [secret, ...moves].join()));
  const damagedFiles = profile.list().filter((name) => name.includes('damaged')).length;
  profile.remove();
  return {
    seenFinished: seen.length,
    recorded: games.length,
    lost: seen.filter((game) => !recorded.has(game)).length,
    duplicated: games.length - new Set(games.map(({ id }) => id)).size,
    damagedFiles,
  };
}
