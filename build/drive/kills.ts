// Kills the app at random moments of play, and checks what was saved against what was on the screen.
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { rowsOf } from '../../src-shared/engine/board';
import { codeToText } from '../../src-shared/engine/code';
import { drawBelow, seededRandom } from '../../src-shared/engine/random';
import type { Game } from '../../src-shared/games/game';
import { groupedBy } from '../../src-shared/lists';
import { MODES } from '../../src-shared/mode-ids';
import { sum } from '../../src-shared/numbers';
import type { Fields } from '../../src-shared/profile/lenient';
import { decodeRecord } from '../../src-shared/profile/record';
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

/** A bot that has saved nothing for this long is stuck. */
const PATIENCE_MS = 30_000;

/** Each board is known by its guesses, which two games can share. */
interface Seen {
  readonly finished: string[];
  /** The rows of the run or the duel that is on the board. Each is saved before it shows. */
  inContest: string;
  /** How many games have ended, and how many rows of contests have shown. */
  saves: number;
}

const guessesOf = (game: Game): string =>
  rowsOf(game.board)
    .map(({ guess }) => codeToText(guess))
    .join();

/** Plays until the app dies. */
async function playOn(
  { page }: Cabinet,
  roll: (count: number) => number,
  seen: Seen,
): Promise<void> {
  let wasPlaying = false;
  for (;;) {
    const sight = await look(page);
    const guesses = sight.rows.map((row) => row.split(' ')[0]).join();
    const isOver = sight.status === 'won' || sight.status === 'lost';
    const hasEnded = wasPlaying && isOver && !sight.isContest;
    const hasNewRow = wasPlaying && sight.isContest && guesses.length > seen.inContest.length;
    if (hasEnded) seen.finished.push(guesses);
    if (hasEnded || hasNewRow) seen.saves++;
    seen.inContest = sight.isContest ? guesses : '';
    wasPlaying = sight.status === 'playing';
    if (isOver && sight.isContest) {
      await delay(READING_MS);
      // The next move leaves this board behind.
      seen.inContest = '';
    }
    await makeMove(page, sight, roll);
  }
}

async function untilNextSave(seen: Seen): Promise<void> {
  const before = seen.saves;
  const deadline = performance.now() + PATIENCE_MS;
  while (seen.saves === before) {
    if (performance.now() > deadline) throw new Error('The bot is stuck.');
    await delay(1);
  }
}

/** `afterSave` has the kill come straight after a save, when the files are busiest. Gives the contest's rows that were then on show. */
async function playAndKill(
  cabinet: Cabinet,
  roll: (count: number) => number,
  seen: Seen,
  afterSave: boolean,
): Promise<string> {
  const pid = await cabinet.app.evaluate(() => process.pid);
  const gone = once(cabinet.app.process(), 'exit');
  const playing = playOn(cabinet, roll, seen);
  const moment = delay(roll(LONGEST_LIFE_MS)).then(() =>
    afterSave ? untilNextSave(seen) : undefined,
  );
  try {
    // The bot stops only by failing, which before the kill is a fault.
    await Promise.race([playing, moment]);
    return seen.inContest;
  } finally {
    process.kill(pid, 'SIGKILL');
    await Promise.allSettled([gone, playing]);
  }
}

/** How many of the boards that were seen to end have no record of their own. */
function countLost(finished: readonly string[], games: readonly Game[]): number {
  const recorded = games.map(guessesOf);
  const shortfalls = groupedBy(finished, (guesses) => guesses).map(
    ([guesses, { length }]) => length - recorded.filter((each) => each === guesses).length,
  );
  return sum(shortfalls.filter((shortfall) => shortfall > 0));
}

const recordedGames = (profile: ProfileFolder): Game[] =>
  profile.games().flatMap((stored) => decodeRecord(stored)?.game ?? []);

function unfinishedGames(profile: ProfileFolder): Game[] {
  const stored = JSON.parse(profile.read('unfinished.json')) as Fields;
  const { savedGames } = salvageUnfinishedFile(stored, NOTHING_UNFINISHED).value;
  return Object.values(savedGames).map(({ game }) => game);
}

export async function killRepeatedly(kills: number, seed: string): Promise<KillReport> {
  const random = seededRandom(seed);
  const roll = (count: number): number => drawBelow(random, count);
  const profile = new ProfileFolder().withSettings({ preset: 'off', closeUp: true, muted: true });
  const seen: Seen = { finished: [], inContest: '', saves: 0 };
  let seenInContests = 0;
  let lostInContests = 0;

  for (let kill = 0; kill < kills; kill++) {
    const flags = [...WITHOUT_WEBGL, ...(LAUNCHES[kill % LAUNCHES.length] ?? [])];
    const cabinet = await (await Cabinet.launch(profile, flags)).ready();
    const round = Math.floor(kill / LAUNCHES.length);
    const inContest = await playAndKill(cabinet, roll, seen, (kill + round) % 2 === 0);
    seen.inContest = '';
    if (!inContest) continue;
    seenInContests++;
    const saved = [...unfinishedGames(profile), ...recordedGames(profile)];
    if (!saved.some((game) => guessesOf(game).startsWith(inContest))) lostInContests++;
  }
  await (await Cabinet.launch(profile, WITHOUT_WEBGL)).app.close();

  const games = recordedGames(profile);
  const damagedFiles = profile.list().filter((name) => name.includes('damaged')).length;
  profile.remove();
  const byMode = groupedBy(games, ({ mode }) => mode);
  return {
    seenFinished: seen.finished.length,
    seenInContests,
    recorded: Object.fromEntries(byMode.map(([mode, { length }]) => [mode, length])),
    lost: lostInContests + countLost(seen.finished, games),
    duplicated: games.length - new Set(games.map(({ id }) => id)).size,
    damagedFiles,
  };
}
