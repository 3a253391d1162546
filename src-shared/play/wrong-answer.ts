// A wrong answer is counted, the solver gives its reason, and the player tries again.
import { rewound } from '../engine/board';
import type { Objection, Rewind } from '../solver/hint-kinds';
import type { WrongAnswer } from '../solver/objection';
import { withBoard, withSaved, type ActiveGame } from './active-game';
import { withRefusal, type Update } from './events';
import { nextDraft } from './next-row';
import { withoutNoted } from './noted-facts';
import { reasonOf, shownFromStart } from './shown-hint';

/** The row is cleared for the next try. The same answer twice running counts once. */
export function turnDown(
  active: ActiveGame,
  wrongAnswer: WrongAnswer,
  now: number,
): Update<ActiveGame> {
  const isRepeat = JSON.stringify(wrongAnswer) === JSON.stringify(active.wrongAnswer);
  const before = active.saved.game;
  const game = isRepeat ? before : { ...before, wrongAnswers: before.wrongAnswers + 1 };
  const counted = withSaved(active, { game, draft: nextDraft(game.board) });
  const waiting = { ...counted, wrongAnswer, awaitsObjection: true, heldBackAt: now };
  return withRefusal(waiting, { kind: `wrong-${wrongAnswer.kind}` });
}

/** The notes that rested on the rows go with them, and so may the counts. */
function takenBackTo(active: ActiveGame, { keptMoves, withdrawn }: Rewind): ActiveGame {
  const { saved, heldBackAt } = active;
  const board = rewound(saved.game.board, keptMoves);
  const work = {
    draft: nextDraft(board),
    ...withoutNoted(saved, withdrawn),
    counts: [],
  };
  return { ...withBoard(active, board, work), heldBackAt };
}

export function showObjection(
  active: ActiveGame,
  objection: Objection,
  now: number,
): Update<ActiveGame> {
  const before = objection.rewind ? takenBackTo(active, objection.rewind) : active;
  const shown = shownFromStart(objection, before.saved, now);
  const state = { ...before, message: null, hint: shown, hintsAsked: 0, awaitsObjection: false };
  return { state, events: [{ kind: 'hinted', shown, said: reasonOf(objection), isOpening: true }] };
}
