// Steps of reasoning, one at a time, on the board: a proof of what was missed, or the solution of given rows.
import { shallowRef } from 'vue';
import type { Board } from '../../../src-shared/engine/board';
import { range } from '../../../src-shared/numbers';
import { noFacts, type Fact, type Facts } from '../../../src-shared/reasoning/facts';
import type { Step } from '../../../src-shared/reasoning/steps';
import { TECHNIQUE_NAMES } from '../../../src-shared/reasoning/technique';
import type { ReviewView } from '../../model/board-view';
import { backItem, picker } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { partBlocks, reviewBoard, type ReviewedPart } from './review-board';

export interface Proof extends Pick<ReviewView, 'grades'> {
  /** For `data-screen`. */
  readonly name: string;
  readonly steps: readonly Step[];
  /** A page to come before the first step. */
  readonly preface?: ProofPage;
  readonly part?: ReviewedPart;
}

export interface ProofPage {
  readonly title: string;
  readonly words: string;
  readonly rows: readonly number[];
  readonly facts: readonly Fact[];
  readonly known: Facts;
}

export function proofScreen(
  context: PageNeeds,
  board: Board,
  { name, steps, grades, preface, part }: Proof,
): Screen {
  const pages: ProofPage[] = [
    ...(preface ? [preface] : []),
    ...steps.map((step) => ({ ...step, title: TECHNIQUE_NAMES[step.technique] })),
  ];
  const at = shallowRef(0);
  const nameOf = (index: number): string =>
    preface && index === 0 ? 'Start' : `${index + (preface ? 0 : 1)} of ${steps.length}`;

  function turnTo(index: number): void {
    at.value = index;
    context.feedback.announce(pages[index]?.words ?? '');
  }

  return pageScreen(context, () => {
    const {
      title = '',
      words = '',
      rows,
      facts,
      known = noFacts(board.rules),
    } = pages[at.value] ?? {};
    return {
      name,
      title,
      example: reviewBoard(board, {
        grades,
        selected: null,
        known,
        citedRows: rows,
        pointedAt: facts,
      }),
      blocks: [...partBlocks(at.value === 0 ? part : undefined), text(words)],
      items: [
        picker('step', range(pages.length), at.value, nameOf, turnTo),
        backItem(context, part?.others),
      ],
    };
  });
}
