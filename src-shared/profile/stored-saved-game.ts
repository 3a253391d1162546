// A saved game as unfinished.json and the bridge carry it.
import * as v from 'valibot';
import { codesLeft, rowsOf, secretOf } from '../engine/board';
import { codeFromText, codeToText, digitOf, symbolOf } from '../engine/code';
import { placeCursor, UNSET, type Draft } from '../engine/draft';
import { noNotes } from '../engine/notes';
import { RULE_LIMITS } from '../engine/rules';
import { SAVE_SLOTS, type Game } from '../games/game';
import { canBeSavedIn, ownSlotsOf } from '../games/kinds';
import { range } from '../numbers';
import { savedGameOf, type SavedGame } from '../play/saved-game';
import { atLeast, atMost, type CountFact } from '../reasoning/facts';
import type { Flaw } from './flaw';
import {
  decodeGame,
  ElapsedMs,
  encodeGame,
  GAME_FIELDS,
  withoutEarlierBoards,
  type StoredGame,
} from './game-codec';
import { caseless, flawIn, isFields, respell, whole, word } from './lenient';
import { MOST_GIVEN_ROWS, MOST_MOVES } from './stored-board';

const StoredSavedGame = caseless({
  ...GAME_FIELDS,
  /** The save slot, if it is not the game's own. */
  table: v.optional(word(SAVE_SLOTS)),
  draft: v.string(),
  cursor: v.number(),
  notes: v.optional(v.array(v.pipe(v.string(), v.regex(/^\d{0,10}$/)))),
  /** Written like the draft, and only if some slot is certain. */
  certain: v.optional(v.string()),
  /** Such as `3>=1` and `3<=2`. */
  counts: v.optional(
    v.pipe(
      v.array(v.pipe(v.string(), v.regex(/^\d[<>]=\d$/))),
      v.maxLength(2 * RULE_LIMITS.symbols.most),
    ),
  ),
  /** The slots that are held, and the row that is flagged, counted from 1. */
  held: v.optional(
    v.pipe(v.array(whole(1, RULE_LIMITS.pegs.most)), v.maxLength(RULE_LIMITS.pegs.most)),
  ),
  flagged: v.optional(whole(1, MOST_GIVEN_ROWS + MOST_MOVES)),
  graded: v.optional(v.boolean()),
  warns: v.optional(v.boolean()),
  suspects: v.optional(v.boolean()),
  lapsed: v.optional(v.boolean()),
  elapsedMs: ElapsedMs,
});
export type StoredSavedGame = v.InferOutput<typeof StoredSavedGame>;

const slotsToText = (slots: readonly number[]): string =>
  slots.map((slot) => (slot === UNSET ? '.' : digitOf(slot))).join('');

const slotsFromText = (digits: string): number[] =>
  Array.from(digits, (slot) => (slot === '.' ? UNSET : symbolOf(Number(slot))));

const countToText = ({ kind, symbol, count }: CountFact): string =>
  `${digitOf(symbol)}${kind === 'least' ? '>=' : '<='}${count}`;

const countFromText = ([digit, sign, , count]: string): CountFact =>
  (sign === '>' ? atLeast : atMost)(symbolOf(Number(digit)), Number(count));

/** Digits, with a full stop for each unset slot: `12..`. */
export const draftToText = (draft: Draft): string => slotsToText(draft.slots);

export function encodeSavedGame(saved: SavedGame): StoredSavedGame {
  const { game, saveSlot, draft, certain, counts, held, flagged } = saved;
  return {
    ...encodeGame(game),
    table: saveSlot === ownSlotsOf(game)[0] ? undefined : saveSlot,
    draft: draftToText(draft),
    cursor: draft.cursor,
    notes: saved.notes.map(codeToText),
    certain: certain.some((symbol) => symbol !== UNSET) ? slotsToText(certain) : undefined,
    counts: counts.length > 0 ? counts.map(countToText) : undefined,
    held: held.length > 0 ? held.map((slot) => slot + 1) : undefined,
    flagged: flagged === null ? undefined : flagged + 1,
    graded: saved.graded || undefined,
    warns: saved.warns,
    suspects: saved.showsSuspects || undefined,
    lapsed: saved.hasLapsed || undefined,
    elapsedMs: saved.elapsedMs,
  };
}

/** Logged marks that no code fits would leave nothing to play for. */
function openGame(stored: StoredGame): Game | null {
  const game = decodeGame(stored);
  if (!game) return null;
  const { board } = game;
  const hasStoredMarks = !secretOf(board) && rowsOf(board).length > 0;
  return hasStoredMarks && codesLeft(board).length === 0 ? null : game;
}

export function decodeSavedGame(input: unknown): SavedGame | null {
  const stored = v.safeParse(StoredSavedGame, input);
  const game = stored.success ? openGame(stored.output) : null;
  if (!stored.success || !game) return null;

  const { pegs, symbols } = game.board.rules;
  const { table: saveSlot = ownSlotsOf(game)[0], cursor } = stored.output;
  const { graded = false, warns = false, lapsed: hasLapsed = false, elapsedMs = 0 } = stored.output;
  const { suspects: showsSuspects = false, held = [], flagged } = stored.output;
  const slots = slotsFromText(stored.output.draft);
  const certain = slotsFromText(stored.output.certain ?? '.'.repeat(pegs));
  const notes = stored.output.notes?.map(codeFromText) ?? noNotes(pegs);
  const counts = stored.output.counts?.map(countFromText) ?? [];
  const isRow = (row: readonly number[]): boolean =>
    row.length === pegs && row.every((slot) => slot <= symbols);
  const fits =
    isRow(slots) &&
    isRow(certain) &&
    notes.length === pegs &&
    counts.every(({ symbol, count }) => symbol <= symbols && count <= pegs);
  if (!fits || !canBeSavedIn(game, saveSlot)) return null;
  const draft = placeCursor({ slots, cursor: 0 }, Math.trunc(cursor));
  return {
    game,
    saveSlot,
    draft,
    notes,
    certain,
    counts,
    held: range(pegs).filter((slot) => held.includes(slot + 1) && slots[slot] !== UNSET),
    flagged: flagged && flagged <= rowsOf(game.board).length ? flagged - 1 : null,
    graded,
    warns,
    showsSuspects,
    hasLapsed,
    elapsedMs,
  };
}

/** Why `decodeSavedGame` gave null. */
export const flawInSavedGame = (input: unknown, ...place: string[]): Flaw =>
  flawIn(StoredSavedGame, input, ...place) ?? { kind: 'impossible-game' };

/** The game alone, up to its last readable move. */
export function salvageSavedGame(input: unknown): SavedGame | null {
  if (!isFields(input)) return null;
  const fields = respell(input, Object.keys(GAME_FIELDS));
  const moves: unknown[] = Array.isArray(fields.moves) ? fields.moves : [];
  const MOST_MOVES_TRIED = 100;
  for (let count = Math.min(moves.length, MOST_MOVES_TRIED); count >= 0; count--) {
    const stored = v.safeParse(v.object(GAME_FIELDS), { ...fields, moves: moves.slice(0, count) });
    const game =
      stored.success && (openGame(stored.output) ?? openGame(withoutEarlierBoards(stored.output)));
    if (game) return savedGameOf(game);
  }
  return null;
}
