// What fire does with the row.
import { isWrongGuess } from '../course/answers';
import { sameCode, type Code } from '../engine/code';
import { emptyDraft, filledSlots, isBlank, isFull } from '../engine/draft';
import { play, rowsOf, setSecret, type Game } from '../engine/game';
import { gameCodeOf } from '../engine/game-code';
import { verdictOnMarks } from '../engine/marking';
import { contradictedRow } from '../engine/score';
import { descriptorOf } from '../modes';
import type { Result } from '../result';
import { withSaved, type ActiveGame } from './active-game';
import type { BoardMessage } from './board-message';
import { quietly, withMessage, withRefusal, type Update } from './events';
import { isJustAfterMove, isJustAfterWarning, isJustUncovered } from './guards';
import { purposeOf, scoreIn, type Purpose } from './purpose';
import { turnDown } from './wrong-answer';

/** The game has taken the row, so the player starts on an empty one. */
function afterMove(active: ActiveGame, game: Game, now: number): ActiveGame {
  return { ...withSaved(active, { game, draft: emptyDraft(game.rules.pegs) }), movedAt: now };
}

/** Goes on from a guess that the engine has scored, or says why the engine refused it. */
export function takeScored(
  active: ActiveGame,
  result: Result<Game>,
  now: number,
): Update<ActiveGame> {
  if (!result.ok) return withRefusal(active, result.reason);
  const game = result.value;
  const row = rowsOf(game).at(-1);
  return {
    state: afterMove(active, game, now),
    events: row ? [{ kind: 'row-scored', row, game }] : [],
  };
}

/** Why a legal guess should wait for a second press, if it should. */
function warningOf(
  code: Code,
  { saved: { game, warns }, message }: ActiveGame,
): BoardMessage | null {
  const rows = rowsOf(game);
  const repeated = rows.findIndex(({ guess }) => sameCode(guess, code));
  // A wasted row costs most in the day's one game, and in a run, whose later safes pay for it too.
  if (repeated >= 0 && (descriptorOf(game.mode).isDated || game.run))
    return { kind: 'repeats-row', rowIndex: repeated };
  // The coach's own best guess may be one that cannot win, and it has just said so.
  const rowIndex = warns && message?.kind !== 'suggested' ? contradictedRow(rows, code) : -1;
  return rowIndex < 0 ? null : { kind: 'held-back', rowIndex };
}

function submitGuess(active: ActiveGame, now: number): Update<ActiveGame> {
  const { game, draft } = active.saved;
  const code = filledSlots(draft);
  if (isWrongGuess(game, code)) return turnDown(active, { kind: 'guess', code }, now);
  const result = play(game, { kind: 'guess', code });
  const warning = result.ok ? warningOf(code, active) : null;
  if (!warning) return takeScored(active, result, now);
  if (active.heldBackAt === null) return withMessage({ ...active, heldBackAt: now }, warning);
  return isJustAfterWarning(active, now) ? quietly(active) : takeScored(active, result, now);
}

function submitSecret(active: ActiveGame, now: number): Update<ActiveGame> {
  const { game, draft } = active.saved;
  const result = setSecret(game, filledSlots(draft));
  if (!result.ok) {
    // The player cannot see which symbol is at fault, so a full row is begun again.
    const cleared = isFull(draft) ? emptyDraft(game.rules.pegs) : draft;
    return withRefusal(withSaved(active, { draft: cleared }), result.reason);
  }
  const state = afterMove(active, result.value, now);
  const gameCode = gameCodeOf(result.value);
  return gameCode
    ? withMessage(state, { kind: 'secret-set', gameCode })
    : { state, events: [{ kind: 'code-set' }] };
}

function submitMarks(active: ActiveGame, now: number): Update<ActiveGame> {
  const { game, draft } = active.saved;
  if (!active.proposal) return quietly(active);
  const score = scoreIn(draft);
  const [earlier, row] = [rowsOf(game), { guess: active.proposal, ...score }];
  // Marks that are impossible on their own are refused by the engine, which says why.
  if (verdictOnMarks(game.rules, earlier, row) === 'clashing') {
    return { state: active, events: [{ kind: 'clashed', rows: [...earlier, row] }] };
  }
  return takeScored(active, play(game, { kind: 'guess', code: active.proposal, score }), now);
}

const SUBMITTERS: Record<Purpose, (active: ActiveGame, now: number) => Update<ActiveGame>> = {
  guess: submitGuess,
  secret: submitSecret,
  marks: submitMarks,
  strikes: quietly,
  watching: quietly,
};

export function submit(active: ActiveGame, now: number): Update<ActiveGame> {
  const { game, draft } = active.saved;
  // A complaint about an empty row is not worth the loss of a verdict that may still be unread.
  const isHabit = isJustAfterMove(active, now) || active.message?.kind === 'second-try';
  const isStray = isJustUncovered(active, now) || (isBlank(draft) && isHabit);
  return isStray ? quietly(active) : SUBMITTERS[purposeOf(game)](active, now);
}
