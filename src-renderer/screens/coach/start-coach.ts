// The coach at the player's elbow: it puts the game's questions to the solver, and plays back the answers.
import { watch } from 'vue';
import { guessCount, statusOf } from '../../../src-shared/engine/game';
import { aidRefusalIn } from '../../../src-shared/modes/coach-help';
import type { BoardMessage } from '../../../src-shared/play/board-message';
import { notedFacts } from '../../../src-shared/play/noted-facts';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { Facts } from '../../../src-shared/reasoning/facts';
import type { Objection } from '../../../src-shared/solver/hint-kinds';
import type { Lessons } from '../../../src-shared/solver/lessons';
import { evidenceOf } from '../../../src-shared/solver/position';
import type { Review } from '../../../src-shared/solver/review';
import { gameInPlay, type Needs } from '../context';
import { secondTryMessage } from './second-try';

type WatchNeeds = Needs<'play' | 'solver' | 'preferences' | 'drill'>;

const sessionInHand = ({ play }: WatchNeeds): SavedGame => play.state.active.saved;

const sayStuck = ({ play }: WatchNeeds): void =>
  void play.act({ kind: 'tell', message: { kind: 'coach-stuck' } });

function answerHints(context: WatchNeeds): void {
  const { play, solver } = context;
  watch(
    [() => play.state.active.hintsAsked > 0, () => sessionInHand(context).notes],
    ([isAsked], _, onCleanup) => {
      if (!isAsked) return;
      const saved = sessionInHand(context);
      const cancel = solver.ask(
        'hint',
        {
          ...evidenceOf(saved.game),
          noted: notedFacts(saved),
          exercise: saved.game.exercise,
        },
        {
          answer: (hint) => play.act({ kind: 'show-hint', hint }),
          fail: () => sayStuck(context),
        },
      );
      onCleanup(cancel);
    },
    { flush: 'sync' },
  );
}

function objectToWrongAnswers(context: WatchNeeds): void {
  const { play, solver } = context;
  watch(
    () => play.state.active.wrongAnswer,
    (wrong, _, onCleanup) => {
      const game = gameInPlay(context);
      if (!wrong || !game.exercise) return;
      const question = { ...evidenceOf(game), exercise: game.exercise, wrong };
      const answer = (objection: Objection): void => void play.act({ kind: 'object', objection });
      onCleanup(solver.ask('objection', question, { answer, fail: () => sayStuck(context) }));
    },
    { flush: 'sync' },
  );
}

function keepNotesUp(context: WatchNeeds): void {
  const { play, solver, preferences } = context;
  watch(
    [
      () => preferences.current.keepsNotes,
      () => gameInPlay(context).id,
      () => gameInPlay(context).moves,
    ],
    ([isOn], _, onCleanup) => {
      const game = gameInPlay(context);
      // A puzzle has rows before any guess, and these notes would solve an easy one as it was dealt.
      if (!isOn || aidRefusalIn(game) || guessCount(game) === 0) return;
      const answer = (known: Facts): void => void play.act({ kind: 'keep-notes', known });
      onCleanup(solver.ask('oneRowFacts', evidenceOf(game), { answer }));
    },
    { immediate: true, flush: 'sync' },
  );
}

function gradeGuesses(context: WatchNeeds): void {
  const { play, solver } = context;
  function say(message: BoardMessage | null): void {
    const { hint, hintsAsked } = play.state.active;
    // A remark would close a hint that the player has gone on to.
    if (message && !hint && hintsAsked === 0) play.act({ kind: 'tell', message });
  }
  watch(
    [() => gameInPlay(context).id, () => guessCount(gameInPlay(context))],
    ([id, guesses], [earlierId, earlierGuesses], onCleanup) => {
      const { game, graded } = sessionInHand(context);
      if (!graded || id !== earlierId || guesses <= earlierGuesses) return;
      const hasWon = statusOf(game) === 'won';
      const { gameId, mistake } = context.drill.current ?? {};
      if (gameId === id && mistake?.rowIndex === guesses - 1) {
        const answer = ({ rows }: Lessons): void =>
          say(secondTryMessage(game, rows[mistake.rowIndex]));
        onCleanup(solver.ask('lessons', evidenceOf(mistake.record.game), { answer }));
        return;
      }
      const answer = ({ rows: [row], isExact }: Review): void =>
        say(row ? { kind: 'graded', row, isExact, hasWon } : null);
      onCleanup(solver.ask('review', { ...evidenceOf(game), given: guesses - 1 }, { answer }));
    },
    { flush: 'sync' },
  );
}

export function startCoach(context: WatchNeeds): void {
  answerHints(context);
  objectToWrongAnswers(context);
  keepNotesUp(context);
  gradeGuesses(context);
}
