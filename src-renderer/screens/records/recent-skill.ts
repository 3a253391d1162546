// The skill of the latest unaided games, which is worked out while the Records are open.
import { computed, shallowRef } from 'vue';
import type { Board } from '../../../src-shared/engine/board';
import { meanOf } from '../../../src-shared/profile/progress';
import type { Grading } from '../../../src-shared/solver/grading';
import type { Needs } from '../context';
import { graderOf, type Grader } from '../game-view/grader';

export interface RecentSkill extends Grader {
  /** Oldest first. Undefined until the history has answered. */
  readonly boards: () => readonly Board[] | undefined;
  /** Those that are known so far. */
  readonly gradings: () => readonly Grading[];
  /** "87", or "..." while it is awaited, or "-" if no game could be graded. */
  readonly meanText: () => string;
}

export function recentSkill(context: Needs<'bridge' | 'gradings'>): RecentSkill {
  const boards = shallowRef<readonly Board[]>();
  const grader = graderOf(context, () => boards.value?.toReversed() ?? []);
  const gradings = computed(
    () => boards.value?.flatMap((board) => grader.gradingOf(board) ?? []) ?? [],
  );
  void context.bridge
    .request('recentGames', null)
    .then((records) => (boards.value = records.map(({ game }) => game.board)));

  function meanText(): string {
    if (!grader.isDone()) return '...';
    const skills = gradings.value.map(({ skill }) => skill);
    return skills.length > 0 ? String(Math.round(meanOf(skills))) : '-';
  }

  return { ...grader, boards: () => boards.value, gradings: () => gradings.value, meanText };
}
