import * as v from 'valibot';
import type { Game } from '../games/game';
import { isOver } from '../games/kinds';
import { MACHINE_IDS, type MachineId } from '../machine-ids';
import type { Flaw } from './flaw';
import { decodeGame, ElapsedMs, encodeGame, GAME_FIELDS } from './game-codec';
import { caseless, flawIn, isFields, word, type Fields } from './lenient';
import { currentVersion, migrate } from './migrations';

/** A finished game. */
export interface GameRecord {
  readonly game: Game;
  /** The machine it ended on. */
  readonly machine: MachineId;
  /** In UTC, as `Date.toISOString` writes it. */
  readonly finishedAt: string;
  readonly elapsedMs?: number;
}

/** Date.parse takes no space before a zone, and no zone without its minutes. */
const withStandardZone = (timestamp: string): string =>
  timestamp.replace(
    / ?([+-]\d\d):?(\d\d)?$/,
    (_, hours: string, minutes: string | undefined) => `${hours}:${minutes ?? '00'}`,
  );

const AnyTimestamp = v.pipe(
  v.string(),
  v.toUpperCase(),
  v.isoTimestamp(),
  // eslint-disable-next-line no-restricted-globals -- This reads a given time, not the clock.
  v.transform((text) => new Date(text.endsWith('Z') ? text : withStandardZone(text))),
  v.date(),
  v.transform((date) => date.toISOString()),
);

const AS_WRITTEN = /^\d{4}-\d\d-(\d\d)T\d\d:\d\d:\d\d\.\d{3}Z$/;

/** A day that its month does not have would roll over into the next. */
function isAsWritten(text: unknown): boolean {
  const parts = typeof text === 'string' ? AS_WRITTEN.exec(text) : null;
  // eslint-disable-next-line no-restricted-globals -- This reads a given time, not the clock.
  return parts !== null && new Date(parts[0]).getUTCDate() === Number(parts[1]);
}

/** Writing every time out again would take an eighth of the reading of a long history. */
const Timestamp = v.union([v.custom<string>(isAsWritten), AnyTimestamp]);

const StoredRecord = caseless({
  ...GAME_FIELDS,
  machine: word(MACHINE_IDS),
  finishedAt: Timestamp,
  elapsedMs: ElapsedMs,
});

export function encodeRecord({ game, machine, finishedAt, elapsedMs }: GameRecord): Fields {
  return {
    version: currentVersion('record'),
    ...encodeGame(game),
    machine,
    finishedAt,
    elapsedMs,
  };
}

export function decodeRecord(input: unknown): GameRecord | null {
  const stored = v.safeParse(StoredRecord, input);
  if (!stored.success) return null;
  const game = decodeGame(stored.output);
  if (!game || !isOver(game)) return null;
  const { machine, finishedAt, elapsedMs } = stored.output;
  return { game, machine, finishedAt, elapsedMs };
}

/** Why `decodeRecord` gave null. */
export const flawInRecord = (input: unknown, ...place: string[]): Flaw =>
  flawIn(StoredRecord, input, ...place) ?? { kind: 'impossible-game' };

/** A record of any version. Null if it is damaged. */
export function openRecord(stored: unknown): GameRecord | 'newer' | null {
  if (!isFields(stored)) return null;
  const { fields, newer } = migrate('record', stored);
  return newer ? 'newer' : decodeRecord(fields);
}
