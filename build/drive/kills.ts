// Kills the app at random moments of play, and checks what was saved against what was on the screen.
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { codeToText } from '../../src-shared/engine/code';
import { rowsOf, type Game } from '../../src-shared/engine/game';
import { drawBelow, seededRandom } from '../../src-shared/engine/random';
import { groupedBy } from '../../src-shared/lists';
import { MODES } from '../../src-shared/mode-ids';
import type { Fields } from '../../src-shared/profile/lenient';
import { parseRecord } from '../../src-shared/profile/record';
import { NOTHING_UNFINISHED, salvageUnfinishedFile } from '../../src-shared/profile/unfinished';
import { look, makeMove } from './bot';
import { Cabinet, WITHOUT_WEBGL } from './cabinet';
import { ProfileFolder } from './profile-folder';

interface KillReport {
  /** Boards of a game that were seen to end, and those of a run or a duel that were on show at a kill. */
  readonly seenFinished: number;
  readonly seenInContests: number;
  readonly recorded: Record<string, number>;
  readonly lost: number;
  readonly duplicated: number;
  readonly damagedFiles: number;
}

const LONGEST_LIFE_MS = 1500;
/** How long a finished safe or turn is left on show. It ignores fire for about as long anyway. */
const READING_MS = 500;
/** One for each life, in turn. A run and a duel need many lives to end. This level is answered with a row. */
const LAUNCHES = [
  ['--mode=run'],
  ['--mode=duel'],
  ...MODES.map((mode) => (mode === 'course' ? ['--level=3-2'] : [`--mode=${mode}`])),
];

/** Each board is known by its guesses. */
interface Seen {
  readonly finished: Set<string>;
  /** The rows of the run or the duel that is on the board. Each is saved before it shows. */
  inContest: string;
  /** How often either of those has gained something. */
  saves: number;
}

const guessesOf = (game: Game): string =>
  rowsOf(game)
    .map(({ guess }) => codeToText(guess))
    .join();

/** Plays until the app dies. */
async function playOn(
  { page }: Cabinet,
  roll: (count: number) => number,
  seen: Seen,
): Promise<void> {
  for (;;) {
    const sight = await look(page);
    const guesses = sight.rows.map(({ guess }) => guess).join();
    const isOver = sight.status === 'won' || sight.status === 'lost';
    if (sight.isContest ? guesses !== '' : isOver) seen.saves++;
    if (isOver && !sight.isContest) seen.finished.add(guesses);
    seen.inContest = sight.isContest ? guesses : '';
    if (isOver && sight.isContest) {
      await delay(READING_MS);
      // The next move leaves this board behind.
      seen.inContest = '';
    }
    await makeMove(page, sight, roll);
  }
}

function recordedGames(profile: ProfileFolder): Game[] {
  const lines = profile.read('games.jsonl').split('\n').filter(Boolean);
  return lines.flatMap((line) => parseRecord(JSON.parse(line) as Fields)?.game ?? []);
}

function unfinishedGames(profile: ProfileFolder): Game[] {
  const stored = JSON.parse(profile.read('unfinished.json')) as Fields;
  const { sessions } = salvageUnfinishedFile(stored, NOTHING_UNFINISHED).value;
  return Object.values(sessions).map(({ game }) => game);
}

export async function killRepeatedly(kills: number, seed: string): Promise<KillReport> {
  const random = seededRandom(seed);
  const roll = (count: number): number => drawBelow(random, count);
  const profile = new ProfileFolder().withSettings({ preset: 'off', closeUp: true, muted: true });
  const seen: Seen = { finished: new Set(), inContest: '', saves: 0 };
  let seenInContests = 0;
  let lostInContests = 0;

  for (let kill = 0; kill < kills; kill++) {
    const flags = [...WITHOUT_WEBGL, ...(LAUNCHES[kill % LAUNCHES.length] ?? [])];
    const cabinet = await (await Cabinet.launch(profile, flags)).ready();
    const pid = await cabinet.app.evaluate(() => process.pid);
    const gone = once(cabinet.app.process(), 'exit');
    const playing = playOn(cabinet, roll, seen).catch(() => undefined);
    await delay(roll(LONGEST_LIFE_MS));
    // Half of the kills come straight after a save, when the files are busiest.
    const before = seen.saves;
    if (roll(2) === 0) while (seen.saves === before) await delay(1 + roll(5));
    process.kill(pid, 'SIGKILL');
    await Promise.all([gone, playing]);

    const { inContest } = seen;
    if (!inContest) continue;
    seen.inContest = '';
    seenInContests++;
    const saved = [...unfinishedGames(profile), ...recordedGames(profile)];
    if (!saved.some((game) => guessesOf(game).startsWith(inContest))) lostInContests++;
  }
  await (await Cabinet.launch(profile, WITHOUT_WEBGL)).app.close();

  const games = recordedGames(profile);
  const recorded = new Set(games.map(guessesOf));
  const damagedFiles = profile.list().filter((name) => name.includes('damaged')).length;
  profile.remove();
  const byMode = groupedBy(games, ({ mode }) => mode);
  return {
    seenFinished: seen.finished.size,
    seenInContests,
    recorded: Object.fromEntries(byMode.map(([mode, { length }]) => [mode, length])),
    lost: lostInContests + [...seen.finished].filter((game) => !recorded.has(game)).length,
    duplicated: games.length - new Set(games.map(({ id }) => id)).size,
    damagedFiles,
  };
}
