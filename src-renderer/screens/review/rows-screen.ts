// A board's review, a row at a time.
import { shallowRef } from 'vue';
import { readingsOf, type Board } from '../../../src-shared/engine/board';
import { retryFrom } from '../../../src-shared/games/modes';
import type { Lessons, RowLesson, Verdict } from '../../../src-shared/solver/lessons';
import { capitalised } from '../../../src-shared/words';
import { STEPS } from '../../model/intent';
import type { Tone } from '../../model/view';
import { backItem, link, picker } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { offerGame, type StartNeeds } from '../starting/offer-game';
import { readingWords } from '../words';
import { proofScreen } from './proof-screen';
import { partBlocks, reviewBoard, type ReviewedPart } from './review-board';
import { badgeOf, reasonInPlace, rowWords } from './review-words';
import { skillPage } from './skill-page';

const TONES: Record<Verdict['kind'], Tone> = {
  won: 'good',
  sound: 'good',
  repeated: 'accent',
  'missed-deduction': 'accent',
  'weak-question': 'accent',
  'lost-chance': 'accent',
};

/** Longer rows leave less room beside them. */
const hasNarrowPanel = ({ rules }: Board): boolean => rules.pegs > 4;

function retryItems(context: StartNeeds, board: Board, { index }: RowLesson): Item[] {
  const retry = retryFrom(context.randomText(), board, index);
  const label = hasNarrowPanel(board) ? 'Try again' : 'Try again from here';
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
  const isDodging = board.codemaker.kind === 'adversary';
  const grades = [
    ...board.given.map(() => null),
    ...rows.map((row) => ({ badge: badgeOf(row), codesLeft: row.after })),
  ];

  /** It stands above the rest, so that they keep their places at the foot of the panel. */
  function proofItems(row: RowLesson): Item[] {
    if (
      row.verdict.kind !== 'missed-deduction' ||
      row.verdict.proof.length === 0 ||
      reasonInPlace(row)
    )
      return [];
    const proof = { name: 'review-proof', steps: row.verdict.proof, grades };
    return [link(context, 'show-proof', () => proofScreen(context, board, proof))];
  }

  function turnTo(row: RowLesson): void {
    shown.value = row;
    screen.select('row');
    context.feedback.announce(rowWords(row, isDodging).join(' '));
  }

  const screen = pageScreen(context, () => {
    const row = shown.value;
    const { index, known, verdict } = row;
    const [headline, grounds] = rowWords(row, isDodging);
    const readings = readingsOf(board).filter(({ afterRows }) => afterRows === index);
    const miss = verdict.kind === 'missed-deduction' ? verdict : null;
    const citedRows =
      verdict.kind === 'repeated' ? [verdict.rowIndex] : miss?.proof.flatMap((step) => step.rows);
    return {
      name: 'review',
      title: `${hasNarrowPanel(board) ? '' : 'Row '}${index + 1}: ${capitalised(badgeOf(row))}`,
      example: reviewBoard(board, {
        grades,
        selected: index,
        known,
        citedRows,
        pointedAt: miss ? [miss.missed] : [],
      }),
      blocks: [
        ...partBlocks(part),
        ...readings.map((reading) => text(`Tool: ${readingWords(reading)}`, 'quiet')),
        text(headline, TONES[verdict.kind]),
        text(grounds),
      ],
      items: [
        ...proofItems(row),
        picker('row', rows, row, (each) => String(each.index + 1), turnTo),
        ...retryItems(context, board, row),
        link(context, 'skill-and-luck', () =>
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
          index: proofItems(shown.value).length,
          step: STEPS[intent.direction],
        });
      else screen.handle(intent);
    },
  };
}
