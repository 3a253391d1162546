import * as v from 'valibot';
import { digitOf, symbolOf } from '../engine/code';
import { emptyDraft, placeCursor, UNSET, type Draft } from '../engine/draft';
import { MODES, statusOf, type Game, type Mode } from '../engine/game';
import { caseless, isFields, respell, type Fields, type Salvage } from './lenient';
import { GAME_FIELDS, makeStoredGame, parseGame, type StoredGame } from './stored-game';

/** A game with what the player has on the table beside it. */
export interface Session {
  readonly game: Game;
  readonly draft: Draft;
}

export type Sessions = Readonly<Partial<Record<Mode, Session>>>;

export interface StoredSession extends StoredGame {
  readonly draft: string;
  readonly cursor: number;
}

const StoredSession = caseless({ ...GAME_FIELDS, draft: v.string(), cursor: v.number() });

export const sessionOf = (game: Game): Session => ({ game, draft: emptyDraft(game.rules.pegs) });

/** Digits, with a full stop for each unset slot: `12..`. */
export const draftToText = (draft: Draft): string =>
  draft.slots.map((slot) => (slot === UNSET ? '.' : digitOf(slot))).join('');

export function makeStoredSession({ game, draft }: Session): StoredSession {
  return { ...makeStoredGame(game), draft: draftToText(draft), cursor: draft.cursor };
}

export function parseSession(input: unknown): Session | null {
  const stored = v.safeParse(StoredSession, input);
  const game = stored.success ? parseGame(stored.output) : null;
  if (!stored.success || !game) return null;

  const { draft, cursor } = stored.output;
  const slots = Array.from(draft, (slot) => (slot === '.' ? UNSET : symbolOf(Number(slot))));
  const fits = slots.length === game.rules.pegs && slots.every((s) => s <= game.rules.symbols);
  return fits ? { game, draft: placeCursor({ slots, cursor: 0 }, Math.trunc(cursor)) } : null;
}

/** The game alone, up to its last readable move. */
function salvageSession(input: unknown): Session | null {
  if (!isFields(input)) return null;
  const fields = respell(input, Object.keys(GAME_FIELDS));
  const moves: unknown[] = Array.isArray(fields.moves) ? fields.moves : [];
  const MOST_MOVES_TRIED = 1000;
  for (let count = Math.min(moves.length, MOST_MOVES_TRIED); count >= 0; count--) {
    const stored = v.safeParse(v.object(GAME_FIELDS), { ...fields, moves: moves.slice(0, count) });
    const game = stored.success ? parseGame(stored.output) : null;
    if (game) return sessionOf(game);
  }
  return null;
}

/** The fields of unfinished.json. */
export function makeUnfinished(sessions: Sessions): Fields {
  const open = Object.values(sessions).filter(({ game }) => statusOf(game) === 'playing');
  const entries = open.map((session) => [session.game.mode, makeStoredSession(session)] as const);
  return { games: Object.fromEntries(entries) };
}

/** Keeps each mode's game if it can be read, or as much of it as this file or `fallback` holds. */
export function salvageUnfinished(stored: Fields, fallback: Sessions): Salvage<Sessions> {
  const { games } = respell(stored, ['games']);
  if (!isFields(games)) return { value: fallback, intact: false };

  const value: Partial<Record<Mode, Session>> = { ...fallback };
  let intact = true;
  for (const [mode, entry] of Object.entries(respell(games, MODES))) {
    const complete = parseSession(entry);
    if (complete?.game.mode !== mode) intact = false;
    const session = complete ?? salvageSession(entry);
    if (!session) continue;
    const spare = fallback[session.game.mode];
    const spareIsAsGood =
      spare?.game.id === session.game.id && spare.game.moves.length >= session.game.moves.length;
    if (complete || !spareIsAsGood) value[session.game.mode] = session;
  }
  return { value, intact };
}
