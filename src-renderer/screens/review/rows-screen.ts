// A board's review, a row at a time.
import { shallowRef } from 'vue';
import { toolMovesOf, type Board } from '../../../src-shared/engine/board';
import { retryFrom } from '../../../src-shared/games/modes';
import type { Lessons, RowLesson } from '../../../src-shared/solver/lessons';
import type { ReviewView } from '../../model/coach-view';
import { STEPS } from '../../model/intent';
import { say } from '../../model/say';
import type { ChoiceName } from '../choices';
import { backItem, link, picker } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { offerGame, type StartNeeds } from '../starting/offer-game';
import { toolWorkWords } from '../words';
import { pilesPage } from './piles-page';
import { proofScreen } from './proof-screen';
import { partBlocks, reviewBoard, type ReviewedPart } from './review-board';
import { missPreface, outcomeWords } from './review-words';
import { skillPage } from './skill-page';

/** Longer rows leave less room beside them. */
const hasNarrowPanel = ({ rules }: Board): boolean => rules.pegs > 4;

const nameBeside = (board: Board, id: 'show-piles' | 'skill-and-luck'): ChoiceName =>
  hasNarrowPanel(board) ? { id, label: say.review.narrow[id] } : id;

function retryItems(context: StartNeeds, board: Board, { index }: RowLesson): Item[] {
  const retry = retryFrom(context.randomText(), board, index);
  const label = hasNarrowPanel(board)
    ? say.review.narrow['try-again']
    : say.review.tryAgainFromHere;
  return retry
    ? [{ id: 'try-again', label, choose: () => offerGame(context, retry, { source: 'review' }) }]
    : [];
}

export function rowsScreen(
  context: StartNeeds,
  board: Board,
  lessons: Lessons,
  first: RowLesson,
  part?: ReviewedPart,
): Screen {
  const { rows } = lessons;
  const shown = shallowRef(first);
  const verdicts = (): ReviewView['verdicts'] => [
    ...board.given.map(() => null),
    ...rows.map(({ verdict: { kind }, after }) => ({
      kind,
      words: say.review.verdicts[kind],
      codesLeft: after,
    })),
  ];

  /** They stand above the rest, so that those keep their places at the foot of the panel. */
  function detailItems(row: RowLesson): Item[] {
    const { verdict, shown: start } = row;
    const piles = link(context, nameBeside(board, 'show-piles'), () =>
      pageScreen(context, () => pilesPage(context, row, board)),
    );
    if (verdict.kind !== 'missed-deduction') return [piles];
    const { missed, proof, onward } = verdict;
    const walkthrough = {
      name: 'review-proof' as const,
      preface: () => missPreface(row, missed, proof),
      start,
      steps: [...proof, ...onward],
    };
    return [link(context, 'show-proof', () => proofScreen(context, board, walkthrough)), piles];
  }

  function turnTo(row: RowLesson): void {
    shown.value = row;
    screen.select('row');
    context.feedback.announce(
      `${say.review.verdicts[row.verdict.kind]}. ${outcomeWords(row, board)}`,
    );
  }

  const screen = pageScreen(context, () => {
    const row = shown.value;
    const { index, verdict } = row;
    const findings = toolMovesOf(board).filter(
      ({ afterGuesses, readings }) =>
        board.given.length + afterGuesses === index && readings.length > 0,
    );
    return {
      name: 'review',
      title: say.review.verdicts[verdict.kind],
      example: reviewBoard(board, {
        review: { verdicts: verdicts(), codesAtStart: rows[0]?.before ?? 0, selected: index },
        citedRows: verdict.kind === 'repeated' ? [verdict.rowIndex] : [],
      }),
      blocks: [
        ...partBlocks(part),
        ...findings.map((move) => text(toolWorkWords(move), 'quiet')),
        text(outcomeWords(row, board)),
      ],
      items: [
        ...detailItems(row),
        picker('row', rows, row, (each) => String(each.index + 1), turnTo),
        ...retryItems(context, board, row),
        link(context, nameBeside(board, 'skill-and-luck'), () =>
          pageScreen(context, () => skillPage(context, lessons, board)),
        ),
        backItem(context, part?.others),
      ],
    };
  });

  return {
    ...screen,
    handle(intent) {
      if (intent.kind === 'row')
        turnTo(rows.find(({ index }) => index === intent.index) ?? shown.value);
      else if (
        intent.kind === 'move' &&
        (intent.direction === 'left' || intent.direction === 'right')
      )
        screen.handle({
          kind: 'adjust',
          index: detailItems(shown.value).length,
          step: STEPS[intent.direction],
        });
      else screen.handle(intent);
    },
  };
}
