// What the tour's stops have in common.
import { LEVEL_IDS } from '../../../src-shared/course/levels';
import type { Game } from '../../../src-shared/games/game';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { GameRecord } from '../../../src-shared/profile/record';
import { crack, duellists, playTurns, signedRun } from '../../../src-shared/testing/contestant';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { asPage } from '../reading';
import type { Sitting } from '../sitting';

/** Ways from a fresh launch to something worth a look, by name. */
export type Stops = Record<string, (sitting: Sitting) => Promise<unknown>>;

/** Five rows against 6126, the last but one of which misses a clue. */
export const ROWS = ['1122', '3344', '5526', '6215', '6162'];

const daily = (day: number, misses: number): Game => ({
  ...crack(new Player(dealt({ mode: 'daily', day })), misses).game,
  id: `daily-${day}`,
});

const duel = (id: string, rival: 'simple' | undefined, ...turns: number[]): Game => ({
  ...playTurns(duellists({ rival, rounds: 1 }), ...turns).game,
  id,
});

/** A fortnight of every mode. */
export const playedGames = (): GameRecord[] =>
  [
    ...[1, 2, 4, 3, 5, 2, 3, 1].map((rows, index) =>
      gameOf('6126', [...ROWS.slice(0, rows), '6126'], { id: `classic-${index}` }),
    ),
    ...[349, 350, 351, 353, 355, 356, 357, 358].map((day) =>
      daily(day, day === 353 ? 10 : 2 + (day % 4)),
    ),
    signedRun('run-1', 'first', 9, 'ACE').game,
    signedRun('run-2', 'second', 4, 'ZED').game,
    duel('duel-1', 'simple', 4, 6),
    duel('duel-2', undefined, 5, 4),
  ].map((game, index) => ({
    game,
    machine: 'spectrum',
    finishedAt: new Date(Date.UTC(2026, 11, 4 + index)).toISOString(),
    elapsedMs: 95_000 + 7000 * index,
  }));

/** The first tape is finished, and the second begun. */
export const PASSED_LEVELS = Object.fromEntries(
  LEVEL_IDS.slice(0, 11).map((id, index) => [id, { stars: 3 - (index % 3), gameId: id }]),
);

/** Chooses items by their ids, one after another. */
export async function pick(sitting: Sitting, ...ids: string[]): Promise<void> {
  for (const id of ids) {
    const { view } = sitting;
    const all = view.kind === 'board' ? view.choiceIds : asPage(view).items.map((item) => item.id);
    if (!all.includes(id)) throw new Error(`No choice "${id}" among: ${all.join(', ')}`);
    await sitting.send({ kind: 'choose', index: all.indexOf(id) });
  }
}

export async function fromHome(sitting: Sitting, ...ids: string[]): Promise<void> {
  await sitting.send({ kind: 'command', command: 'modes' });
  await pick(sitting, ...ids);
}

/** Puts a game on the board, and then makes some choices. */
export async function playing(
  sitting: Sitting,
  { saved }: { saved: SavedGame },
  ...ids: string[]
): Promise<void> {
  sitting.app.stores.play.act({ kind: 'resume', saved });
  await sitting.pause();
  await pick(sitting, ...ids);
}

export const classicAfter = (...rows: string[]): Player => new Player(gameOf('6126', rows));

/** Launches again, as someone who has never played. */
export async function asNewcomer(sitting: Sitting): Promise<void> {
  sitting.disk.records.length = 0;
  sitting.disk.replies.courseStanding = () => ({});
  Object.assign(sitting.disk.preferences, { knowsRules: false, offersCourse: true });
  await sitting.launch();
}
