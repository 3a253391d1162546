// The skill of the boards that a page shows, worked out while it is open.
import { computed, shallowReactive } from 'vue';
import { evidenceOf, type Board } from '../../../src-shared/engine/board';
import type { Game } from '../../../src-shared/games/game';
import { canBeRated } from '../../../src-shared/games/kinds';
import { gradingKeyOf } from '../../../src-shared/profile/gradings';
import { meanOf } from '../../../src-shared/profile/progress';
import type { Grading } from '../../../src-shared/solver/grading';
import { asking, type Pending } from '../../../src-shared/solver/questions';
import { say } from '../../model/say';
import type { Needs } from '../context';

export interface Grader {
  /** Undefined until it has been worked out. */
  readonly gradingOf: (board: Board) => Grading | undefined;
  /** The mean skill of some boards: "87", "~87" for an estimate, "..." while it is awaited, or "-". */
  readonly skillText: (boards: readonly Board[]) => string;
  /** The same, where there is room for "about 87". */
  readonly skillInWords: (boards: readonly Board[]) => string;
  readonly isDone: () => boolean;
  /** For the page's `questions`. */
  readonly questions: () => Pending<void>[];
}

/** A game's board, if it has a skill to show. */
export const ratedBoards = (game: Game): Board[] => (canBeRated(game) ? [game.board] : []);

/** The boards are graded one at a time and in their order, unless they have been already. */
export function graderOf(
  { gradings }: Needs<'gradings'>,
  boardsShown: () => readonly Board[],
): Grader {
  const failed = shallowReactive(new Set<Board>());
  const gradingOf = (board: Board): Grading | undefined => gradings.known?.get(gradingKeyOf(board));
  const isAwaited = (board: Board): boolean => !gradingOf(board) && !failed.has(board);
  const next = computed(() => boardsShown().find(isAwaited));
  void gradings.load();

  function skillOver(boards: readonly Board[], estimate: (skill: number) => string): string {
    if (boards.some(isAwaited)) return '...';
    const known = boards.flatMap((board) => gradingOf(board) ?? []);
    if (known.length === 0) return '-';
    const skill = Math.floor(meanOf(known.map((grading) => grading.skill)));
    return known.every(({ isExact }) => isExact) ? String(skill) : estimate(skill);
  }

  return {
    gradingOf,
    skillText: (boards) => skillOver(boards, (skill) => `~${skill}`),
    skillInWords: (boards) => skillOver(boards, (skill) => say.results.estimate({ skill })),
    isDone: () => next.value === undefined,
    questions() {
      const board = gradings.known && next.value;
      if (!board) return [];
      return [
        asking('grading', evidenceOf(board), {
          answered: (grading) => gradings.keep(gradingKeyOf(board), grading),
          failed: () => void failed.add(board),
        }),
      ];
    },
  };
}
