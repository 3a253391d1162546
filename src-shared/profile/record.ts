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
  /** An ISO 8601 timestamp in UTC. */
  readonly finishedAt: string;
  readonly elapsedMs?: number;
}

/** Records are ordered by this text, so any other spelling of an instant becomes the game's own. */
const inUtc = (time: string): string =>
  /T.*\.\d{3}Z$/.test(time) ? time : new Date(time.replace(/([+-]\d\d)$/, '$1:00')).toJSON();

const StoredRecord = caseless({
  ...GAME_FIELDS,
  machine: word(MACHINE_IDS),
  finishedAt: v.pipe(v.string(), v.toUpperCase(), v.isoTimestamp(), v.transform(inUtc), v.string()),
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
