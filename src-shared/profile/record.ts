import * as v from 'valibot';
import { statusOf, type Game } from '../engine/game';
import { MACHINE_IDS, type MachineId } from '../machine-ids';
import { caseless, word, type Fields } from './lenient';
import { currentVersion } from './migrations';
import { ElapsedMs, GAME_FIELDS, makeStoredGame, parseGame } from './stored-game';

/** A finished game. */
export interface GameRecord {
  readonly game: Game;
  /** The machine it ended on. */
  readonly machine: MachineId;
  /** An ISO 8601 timestamp. */
  readonly finishedAt: string;
  readonly elapsedMs?: number;
}

const StoredRecord = caseless({
  ...GAME_FIELDS,
  machine: word(MACHINE_IDS),
  finishedAt: v.pipe(v.string(), v.toUpperCase(), v.isoTimestamp()),
  elapsedMs: ElapsedMs,
});

export function makeStoredRecord({ game, machine, finishedAt, elapsedMs }: GameRecord): Fields {
  return {
    version: currentVersion('record'),
    ...makeStoredGame(game),
    machine,
    finishedAt,
    elapsedMs,
  };
}

export function parseRecord(input: unknown): GameRecord | null {
  const stored = v.safeParse(StoredRecord, input);
  if (!stored.success) return null;
  const game = parseGame(stored.output);
  if (!game || statusOf(game) === 'playing') return null;
  const { machine, finishedAt, elapsedMs } = stored.output;
  return { game, machine, finishedAt, elapsedMs };
}
