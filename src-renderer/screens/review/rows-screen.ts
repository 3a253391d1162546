// A game's review, a row at a time, on its board.
import { shallowRef } from 'vue';
import type { Game } from '../../../src-shared/engine/game';
import { retryFrom } from '../../../src-shared/modes/dealing';
import type { Lessons, RowLesson, Verdict } from '../../../src-shared/solver/lessons';
import { STEPS } from '../../model/intent';
import type { Tone } from '../../model/view';
import { backItem, link, picker } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { offerGame } from '../starting/offer-game';
import { proofScreen } from './proof-screen';
import { reviewBoard } from './review-board';
import { badgeOf, reasonInPlace, rowWords } from './review-words';
import { skillPage } from './skill-page';

export type ReviewNeeds = PageNeeds<'play' | 'solver' | 'randomText'>;

const TONES: Record<Verdict['kind'], Tone> = {
  won: 'good',
  sound: 'good',
  repeated: 'accent',
  'missed-deduction': 'accent',
  'weak-question': 'accent',
};

/** Longer rows leave less room beside them. */
const hasNarrowPanel = ({ rules }: Game): boolean => rules.pegs > 4;

function retryItem(context: ReviewNeeds, game: Game, { index }: RowLesson): Item {
  function choose(): void {
    const retry = retryFrom(context.randomText(), game, index);
    if (retry) offerGame(context, retry, 'review');
  }
  return { label: hasNarrowPanel(game) ? 'Try again' : 'Try again from here', choose };
}

export function rowsScreen(
  context: ReviewNeeds,
  game: Game,
  lessons: Lessons,
  first: RowLesson,
): Screen {
  const { rows, isExact } = lessons;
  const shown = shallowRef(first);
  const grades = rows.map((row) => ({ badge: badgeOf(row, isExact), codesLeft: row.after }));

  /** It stands above the rest, so that they keep their places at the foot of the panel. */
  function proofItems(row: RowLesson): Item[] {
    if (row.verdict.kind !== 'missed-deduction' || reasonInPlace(row)) return [];
    const proof = { name: 'review-proof', steps: row.verdict.proof, grades };
    return [link(context, 'Show the proof', () => proofScreen(context, game, proof))];
  }

  function turnTo(row: RowLesson): void {
    shown.value = row;
    screen.select(proofItems(row).length);
    context.feedback.announce(rowWords(row, isExact).join(' '));
  }

  const screen = pageScreen(context, () => {
    const row = shown.value;
    const { index, known, verdict } = row;
    const [headline, grounds] = rowWords(row, isExact);
    const miss = verdict.kind === 'missed-deduction' ? verdict : null;
    const citedRows =
      verdict.kind === 'repeated' ? [verdict.rowIndex] : miss?.proof.flatMap((step) => step.rows);
    return {
      name: 'review',
      title: `${hasNarrowPanel(game) ? '' : 'Row '}${index + 1}: ${badgeOf(row, isExact)}`,
      example: reviewBoard(game, {
        grades,
        selected: index,
        known,
        citedRows,
        pointedAt: miss ? [miss.missed] : [],
      }),
      blocks: [text(headline, TONES[verdict.kind]), text(grounds)],
      items: [
        ...proofItems(row),
        picker('Row', rows, row, (each) => String(each.index + 1), turnTo),
        retryItem(context, game, row),
        link(context, 'Skill and luck', () =>
          pageScreen(context, () => skillPage(context, lessons)),
        ),
        backItem(context),
      ],
    };
  });

  return {
    ...screen,
    handle(intent) {
      if (intent.kind === 'row') turnTo(rows[intent.index] ?? shown.value);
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
