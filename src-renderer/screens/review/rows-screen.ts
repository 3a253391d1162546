// A board's review, a row at a time.
import { shallowRef } from 'vue';
import { readingsOf, type Board } from '../../../src-shared/engine/board';
import { retryFrom } from '../../../src-shared/games/modes';
import type { Lessons, RowLesson, Verdict } from '../../../src-shared/solver/lessons';
import type { Review } from '../../../src-shared/solver/review';
import { skillOf } from '../../../src-shared/solver/skill';
import { capitalised } from '../../../src-shared/words';
import { STEPS } from '../../model/intent';
import type { Tone } from '../../model/view';
import type { Needs } from '../context';
import { backItem, link, picker } from '../page/items';
import { text, type Page } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { offerGame, type StartNeeds } from '../starting/offer-game';
import { readingWords } from '../words';
import { proofScreen } from './proof-screen';
import { partBlocks, reviewBoard, type ReviewedPart } from './review-board';
import { badgeOf, reasonInPlace, rowWords } from './review-words';

const TONES: Record<Verdict['kind'], Tone> = {
  won: 'good',
  sound: 'good',
  repeated: 'accent',
  'missed-deduction': 'accent',
  'weak-question': 'accent',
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
  const { rows, isExact } = lessons;
  const shown = shallowRef(first);
  const isDodging = board.codemaker.kind === 'adversary';
  const grades = [
    ...board.given.map(() => null),
    ...rows.map((row) => ({ badge: badgeOf(row, isExact), codesLeft: row.after })),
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
    context.feedback.announce(rowWords(row, isExact, isDodging).join(' '));
  }

  const screen = pageScreen(context, () => {
    const row = shown.value;
    const { index, known, verdict } = row;
    const [headline, grounds] = rowWords(row, isExact, isDodging);
    const readings = readingsOf(board).filter(({ afterRows }) => afterRows === index);
    const miss = verdict.kind === 'missed-deduction' ? verdict : null;
    const citedRows =
      verdict.kind === 'repeated' ? [verdict.rowIndex] : miss?.proof.flatMap((step) => step.rows);
    return {
      name: 'review',
      title: `${hasNarrowPanel(board) ? '' : 'Row '}${index + 1}: ${capitalised(badgeOf(row, isExact))}`,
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

const ESTIMATED = 'Estimated, against the even split strategy.';

/** Two places, and no sign. */
const decimal = (value: number): string => Math.abs(value).toFixed(2);

function skillPage(context: Needs<'navigation'>, review: Review, { robot }: Board): Page {
  const [whose, who] = robot ? ['Its', 'it'] : ['Your', 'you'];
  const inSentence = whose.toLowerCase();
  const { rows, isExact } = review;
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  const baseline = rounded(review.mean);
  const choices = rounded(review.lostToChoices);
  const stillNeeded = rounded(review.stillExpected);
  // Luck is shown as what is left of the rounded figures, so that the sum on the screen is right.
  const luck = rounded(rows.length + stillNeeded - baseline - choices);
  const signed = (value: number): string => `${value < 0 ? '-' : '+'}${decimal(value)}`;
  const terms = [
    [isExact ? 'Perfect play needs' : 'Even split needs', decimal(baseline)],
    [`${whose} choices`, signed(choices)],
    [`${whose} luck`, signed(luck)],
    [stillNeeded > 0 ? 'In all' : `Guesses ${who} took`, decimal(rows.length + stillNeeded)],
  ];
  const unsolved = `That is ${inSentence} ${rows.length}, and ${decimal(stillNeeded)} more that the code would still have needed.`;
  return {
    name: 'review-skill',
    title: 'Skill and luck',
    emblem: 'die',
    blocks: [
      { kind: 'table', head: ['On average', 'guesses'], rows: terms },
      ...(stillNeeded > 0 ? [text(unsolved)] : []),
      text(
        `${whose} skill was ${isExact ? '' : 'about '}${skillOf(review)} of 100. It comes from ${inSentence} choices alone. Luck is in the marks that ${who} got.`,
        'good',
      ),
      ...(isExact ? [] : [text(ESTIMATED, 'quiet')]),
    ],
    items: [backItem(context)],
  };
}
