import { shallowRef, watch, type Ref } from 'vue';
import { reviewQuestionOf } from '../../../src-shared/solver/position';
import type { Review } from '../../../src-shared/solver/review';
import { gameInPlay, type Needs } from '../context';
import { canBeRated } from '../game-view/rating';

/** Asks for the review, and so for skill and luck, whenever a finished game comes into hand. */
export function followReview(context: Needs<'play' | 'solver'>): Readonly<Ref<Review | undefined>> {
  const review = shallowRef<Review>();
  watch(
    () => gameInPlay(context),
    (game, _, onCleanup) => {
      review.value = undefined;
      if (!canBeRated(game)) return;
      const question = reviewQuestionOf(game);
      onCleanup(
        context.solver.ask('review', question, { answer: (answer) => (review.value = answer) }),
      );
    },
    { immediate: true, flush: 'sync' },
  );
  return review;
}
