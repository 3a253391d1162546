// Playing the row: as a guess, as a secret, or as the marks for a robot's guess.
import { isPlaying, rewound, rowsOf, type Board } from '../engine/board';
import { sameCode, type Code } from '../engine/code';
import { emptyDraft, filledSlots, isFull } from '../engine/draft';
import { rowsAgainst } from '../engine/fitting';
import { playGuess, setSecret } from '../engine/moves';
import { hasScore } from '../engine/score';
import { gameCodeOf, kindOf } from '../games/kinds';
import type { Refusal } from '../refusals';
import type { Result } from '../result';
import {
  isJustAfterMove,
  isJustAfterWarning,
  isJustUncovered,
  withBoard,
  withSaved,
  type ActiveGame,
} from './active-game';
import type { BoardMessage } from './board-message';
import { quietly, withMessage, withRefusal, type PlayEvent, type Update } from './events';
import { nextDraft } from './next-row';
import { isHiding, marksDraft, purposeOf, scoreIn, type Purpose } from './purpose';
import type { SavedGame } from './saved-game';
import { noteToolsWork } from './tools-work';
import { turnDown } from './wrong-answer';

/** The board has taken the row, so the player starts on the next. */
function afterMove(active: ActiveGame, board: Board, now: number): ActiveGame {
  const { held, draft } = active.saved;
  const moved = withBoard(active, board, { draft: nextDraft(board, held, draft) });
  return { ...moved, movedAt: now, hasJustMoved: true };
}

/** Goes on from a guess that the engine has scored, or says why the engine refused it. */
export function takeScored(
  active: ActiveGame,
  result: Result<Board, Refusal>,
  now: number,
): Update<ActiveGame> {
  if (!result.ok) return withRefusal(active, result.reason);
  const guessed = { ...active.saved.game, board: result.value };
  const { board } = kindOf(guessed).afterGuess(guessed);
  // The row's event speaks for the tools too, since a second would cut a screen reader short.
  const { state } = noteToolsWork(afterMove(active, board, now), result.value.moves.length);
  const row = rowsOf(board).at(-1);
  return { state, events: row ? [{ kind: 'row-scored', row, game: state.saved.game }] : [] };
}

/** Where the player gives the marks, the guess waits for them. Otherwise the secret marks it. */
export function takeRobotsGuess(active: ActiveGame, guess: Code, now: number): Update<ActiveGame> {
  const { board } = active.saved.game;
  if (purposeOf(board) === 'watching') return takeScored(active, playGuess(board, guess), now);
  if (purposeOf(board) !== 'marks') return quietly(active);
  const proposed: PlayEvent = { kind: 'proposed', guess, rowIndex: rowsOf(board).length };
  return { state: { ...active, proposal: guess }, events: [proposed] };
}

/** Whether the row holds just what was carried over to it. */
const isAsItBegan = ({ game, draft, held }: SavedGame): boolean =>
  sameCode(draft.slots, nextDraft(game.board, held, draft).slots);

/** Why a legal guess should wait for a second press, if it should. */
function warningOf(code: Code, { saved, message }: ActiveGame): BoardMessage | null {
  const { game, warns } = saved;
  const rows = rowsOf(game.board);
  const repeated = rows.findIndex(({ guess }) => sameCode(guess, code));
  if (repeated >= 0 && (kindOf(game).holdsBackRepeats || isAsItBegan(saved)))
    return { kind: 'repeats-row', rowIndex: repeated };
  // The coach's own best guess may be one that cannot win, and it has just said so.
  const against =
    warns && message?.kind !== 'suggested' ? rowsAgainst(game.board.rules, rows, code) : [];
  return against.length > 0 ? { kind: 'held-back', rows: against } : null;
}

function submitGuess(active: ActiveGame, now: number): Update<ActiveGame> {
  const { game, draft } = active.saved;
  const code = filledSlots(draft);
  if (kindOf(game).turnsDown(game, code)) return turnDown(active, { kind: 'guess', code }, now);
  const result = playGuess(game.board, code);
  const warning = result.ok ? warningOf(code, active) : null;
  if (!warning) return takeScored(active, result, now);
  if (active.heldBackAt === null) return withMessage({ ...active, heldBackAt: now }, warning);
  return isJustAfterWarning(active, now) ? quietly(active) : takeScored(active, result, now);
}

function submitSecret(active: ActiveGame, now: number): Update<ActiveGame> {
  const { game, draft } = active.saved;
  const result = setSecret(game.board, filledSlots(draft));
  if (!result.ok) {
    // The player cannot see which symbol is at fault, so a full row is begun again.
    const cleared = isHiding(game.board) && isFull(draft) ? emptyDraft(draft.slots.length) : draft;
    return withRefusal(withSaved(active, { draft: cleared }), result.reason);
  }
  const state = afterMove(active, result.value, now);
  const gameCode = gameCodeOf(state.saved.game);
  return gameCode
    ? withMessage(state, { kind: 'secret-set', gameCode })
    : { state, events: [{ kind: 'code-set' }] };
}

function submitMarks(active: ActiveGame, now: number): Update<ActiveGame> {
  const { saved, proposal } = active;
  if (!proposal) return quietly(active);
  const { board } = saved.game;
  const score = scoreIn(saved.draft);
  const result = playGuess(board, proposal, score);
  if (result.ok || result.reason.kind !== 'marks-clash') return takeScored(active, result, now);
  const rows = [...rowsOf(board).filter(hasScore), { guess: proposal, ...score }];
  return { state: active, events: [{ kind: 'clashed', rows }] };
}

const SUBMITTERS: Record<Purpose, (active: ActiveGame, now: number) => Update<ActiveGame>> = {
  guess: submitGuess,
  secret: submitSecret,
  marks: submitMarks,
  strikes: quietly,
  watching: quietly,
};

export function submit(active: ActiveGame, now: number): Update<ActiveGame> {
  const { game } = active.saved;
  // Many press fire again after a guess. On the empty row that would bring up "Fill all 4 slots", over any verdict on the guess.
  const isHabit = isJustAfterMove(active, now) || active.message?.kind === 'second-try';
  const isStray = isJustUncovered(active, now) || (isAsItBegan(active.saved) && isHabit);
  return isStray ? quietly(active) : SUBMITTERS[purposeOf(game.board)](active, now);
}

export const canUnmark = (board: Board): boolean =>
  purposeOf(board) === 'marks' && board.moves.length > 0 && isPlaying(board);

export function unmark(active: ActiveGame): Update<ActiveGame> {
  const { board } = active.saved.game;
  const last = rowsOf(board).at(-1);
  if (!last || !canUnmark(board)) return withRefusal(active, { kind: 'no-marks-to-take-back' });
  const rowIndex = board.moves.length - 1;
  const draft = marksDraft(last, board.rules.pegs);
  return withMessage(withBoard(active, rewound(board, rowIndex), { draft }), {
    kind: 'taken-back',
    rowIndex,
  });
}
