// Steps of reasoning on the board, a sentence at a time: a proof of what was missed, or the solution of given rows.
import { computed, shallowRef } from 'vue';
import type { Board } from '../../../src-shared/engine/board';
import { range, wrap } from '../../../src-shared/numbers';
import { notesOf } from '../../../src-shared/play/noted-facts';
import type { Facts } from '../../../src-shared/reasoning/facts';
import type { Proof } from '../../../src-shared/reasoning/proof';
import { NO_LIGHTS, type Lights, type LineView } from '../../model/coach-view';
import { say } from '../../model/say';
import { coachLines } from '../game-view/lines';
import { notesView } from '../game-view/notes-view';
import { backItem, choice, picker } from '../page/items';
import type { PageNeeds } from '../page/page';
import type { PageName } from '../page/page-names';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { partBlocks, reviewBoard, type ReviewedPart } from './review-board';

/** What is said before the first step. */
export interface Preface {
  readonly title: string;
  readonly words: string;
  readonly rows: readonly number[];
  readonly pieces?: Lights['pieces'];
}

export interface Walkthrough {
  /** For `data-screen`. */
  readonly name: PageName;
  readonly preface: () => Preface;
  readonly start: Facts;
  readonly steps: Proof;
  readonly part?: ReviewedPart;
}

interface ProofPage extends Pick<Preface, 'title' | 'rows'> {
  readonly lines: readonly LineView[];
}

function pagesOf(board: Board, walkthrough: Walkthrough): ProofPage[] {
  const { start, steps } = walkthrough;
  const preface = walkthrough.preface();
  const notes = notesView(board, notesOf(board.rules, start));
  const lights = { ...NO_LIGHTS, rows: preface.rows, pieces: preface.pieces ?? [] };
  return [
    { ...preface, lines: [{ text: preface.words, role: 'ground', lights, notes }] },
    ...steps.map(({ technique, rows, thoughts }, index) => ({
      title: say.coach.techniques[technique],
      rows,
      lines: coachLines(thoughts, board, notesOf(board.rules, steps[index - 1]?.known ?? start)),
    })),
  ];
}

export function proofScreen(context: PageNeeds, board: Board, walkthrough: Walkthrough): Screen {
  const { name, steps, part } = walkthrough;
  const pages = computed(() => pagesOf(board, walkthrough));
  const at = shallowRef({ page: 0, line: 0 });
  const linesOn = (page: number): readonly LineView[] => pages.value[page]?.lines ?? [];
  const nameOf = (page: number): string =>
    page === 0 ? say.review.start : say.review.step({ step: page, count: steps.length });

  function readOn(): void {
    const { page, line } = at.value;
    const hasMore = line + 1 < linesOn(page).length;
    at.value = hasMore
      ? { page, line: line + 1 }
      : { page: wrap(page + 1, pages.value.length), line: 0 };
    context.feedback.announce(linesOn(at.value.page)[at.value.line]?.text ?? '');
  }

  /** A step that is turned to is given whole. */
  function turnTo(page: number): void {
    at.value = { page, line: linesOn(page).length - 1 };
    context.feedback.announce(
      linesOn(page)
        .map(({ text }) => text)
        .join(' '),
    );
  }

  return pageScreen(context, () => {
    const { page, line } = at.value;
    const { title = '', rows } = pages.value[page] ?? {};
    const lines = linesOn(page).slice(0, line + 1);
    const isAtEnd = page === steps.length && lines.length === linesOn(page).length;
    const telling = { lines, index: line, since: null, keepsBack: false };
    return {
      name,
      title,
      example: reviewBoard(board, { citedRows: rows ?? [], telling }),
      blocks: partBlocks(page === 0 ? part : undefined),
      items: [
        choice(isAtEnd ? 'watch-again' : 'next', readOn),
        picker('step', range(pages.value.length), page, nameOf, turnTo),
        backItem(context, part?.others),
      ],
    };
  });
}
