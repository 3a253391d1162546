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
import { quietly, withRefusal, withRemark, type Update } from './events';
import { isJustAfterMove, isJustAfterWarning, isJustUncovered } from './guards';
import { withSession, type Hand } from './hand';
import { purposeOf, scoreIn, type Purpose } from './purpose';
import type { Remark } from './remark';
import { slip } from './slip';

/** The game has taken the row, so the player starts on an empty one. */
function afterMove(hand: Hand, game: Game, now: number): Hand {
  return { ...withSession(hand, { game, draft: emptyDraft(game.rules.pegs) }), movedAt: now };
}

/** Goes on from a guess that the engine has scored, or says why the engine refused it. */
export function takeScored(hand: Hand, result: Result<Game>, now: number): Update<Hand> {
  if (!result.ok) return withRefusal(hand, result.reason);
  const game = result.value;
  const row = rowsOf(game).at(-1);
  return {
    state: afterMove(hand, game, now),
    events: row ? [{ kind: 'row-scored', row, game }] : [],
  };
}

/** Why a legal guess should wait for a second press, if it should. */
function warningOf(code: Code, { session: { game, warns }, remark }: Hand): Remark | null {
  const rows = rowsOf(game);
  const repeated = rows.findIndex(({ guess }) => sameCode(guess, code));
  // A wasted row costs most in the day's one game, and in a run, whose later safes pay for it too.
  if (repeated >= 0 && (descriptorOf(game.mode).isDated || game.run))
    return { kind: 'repeats-row', rowIndex: repeated };
  // The coach's own best guess may be one that cannot win, and it has just said so.
  const rowIndex = warns && remark?.kind !== 'suggested' ? contradictedRow(rows, code) : -1;
  return rowIndex < 0 ? null : { kind: 'held-back', rowIndex };
}

function submitGuess(hand: Hand, now: number): Update<Hand> {
  const { game, draft } = hand.session;
  const code = filledSlots(draft);
  if (isWrongGuess(game, code)) return slip(hand, { kind: 'guess', code }, now);
  const result = play(game, { kind: 'guess', code });
  const warning = result.ok ? warningOf(code, hand) : null;
  if (!warning) return takeScored(hand, result, now);
  if (hand.heldBackAt === null) return withRemark({ ...hand, heldBackAt: now }, warning);
  return isJustAfterWarning(hand, now) ? quietly(hand) : takeScored(hand, result, now);
}

function submitSecret(hand: Hand, now: number): Update<Hand> {
  const { game, draft } = hand.session;
  const result = setSecret(game, filledSlots(draft));
  if (!result.ok) {
    // The player cannot see which symbol is at fault, so a full row is begun again.
    const cleared = isFull(draft) ? emptyDraft(game.rules.pegs) : draft;
    return withRefusal(withSession(hand, { draft: cleared }), result.reason);
  }
  const state = afterMove(hand, result.value, now);
  const gameCode = gameCodeOf(result.value);
  return gameCode
    ? withRemark(state, { kind: 'secret-set', gameCode })
    : { state, events: [{ kind: 'code-set' }] };
}

function submitMarks(hand: Hand, now: number): Update<Hand> {
  const { game, draft } = hand.session;
  if (!hand.proposal) return quietly(hand);
  const score = scoreIn(draft);
  const [earlier, row] = [rowsOf(game), { guess: hand.proposal, ...score }];
  // Marks that are impossible on their own are refused by the engine, which says why.
  if (verdictOnMarks(game.rules, earlier, row) === 'clashing') {
    return { state: hand, events: [{ kind: 'clashed', rows: [...earlier, row] }] };
  }
  return takeScored(hand, play(game, { kind: 'guess', code: hand.proposal, score }), now);
}

const SUBMITTERS: Record<Purpose, (hand: Hand, now: number) => Update<Hand>> = {
  guess: submitGuess,
  secret: submitSecret,
  marks: submitMarks,
  strikes: quietly,
  watching: quietly,
};

export function submit(hand: Hand, now: number): Update<Hand> {
  const { game, draft } = hand.session;
  // A complaint about an empty row is not worth the loss of a verdict that may still be unread.
  const isHabit = isJustAfterMove(hand, now) || hand.remark?.kind === 'second-try';
  const isStray = isJustUncovered(hand, now) || (isBlank(draft) && isHabit);
  return isStray ? quietly(hand) : SUBMITTERS[purposeOf(game)](hand, now);
}
