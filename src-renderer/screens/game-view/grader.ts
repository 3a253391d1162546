import { computed, shallowReactive, watch } from 'vue';
import type { Game } from '../../../src-shared/engine/game';
import { gradingKeyOf } from '../../../src-shared/profile/gradings';
import type { Grading } from '../../../src-shared/solver/grading';
import { reviewQuestionOf } from '../../../src-shared/solver/position';
import type { Needs } from '../context';
import { canBeRated } from './rating';

export interface Grader {
  /** Undefined until it has been worked out, and for a game that has no skill. */
  readonly gradingOf: (game: Game) => Grading | undefined;
  /** "87", "~87" for an estimate, "..." while it is awaited, or "-". */
  readonly skillText: (game: Game) => string;
  readonly isDone: () => boolean;
  readonly stop: () => void;
}

/** Has the solver grade the games that a page shows, one at a time and in their order, unless they have been already. */
export function gradeInBackground(
  { gradings, solver }: Needs<'gradings' | 'solver'>,
  gamesShown: () => readonly Game[],
): Grader {
  const failedIds = shallowReactive(new Set<string>());
  const gradingOf = (game: Game): Grading | undefined =>
    canBeRated(game) ? gradings.known?.get(gradingKeyOf(game)) : undefined;
  const isAwaited = (game: Game): boolean =>
    canBeRated(game) && !gradingOf(game) && !failedIds.has(game.id);
  const next = computed(() => gamesShown().find(isAwaited));

  void gradings.load();
  const stop = watch(
    () => gradings.known && next.value,
    (game, _, onCleanup) => {
      if (!game) return;
      const question = reviewQuestionOf(game);
      const cancel = solver.ask('grading', question, {
        answer: (grading) => gradings.keep(gradingKeyOf(game), grading),
        fail: () => failedIds.add(game.id),
      });
      onCleanup(cancel);
    },
    { immediate: true, flush: 'sync' },
  );

  return {
    gradingOf,
    skillText(game) {
      const grading = gradingOf(game);
      if (!grading) return isAwaited(game) ? '...' : '-';
      return `${grading.isExact ? '' : '~'}${grading.skill}`;
    },
    isDone: () => next.value === undefined,
    stop,
  };
}
