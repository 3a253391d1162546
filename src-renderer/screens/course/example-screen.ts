// A tape's worked example, on the board.
import { shallowRef } from 'vue';
import { examplePages, type ExamplePage } from '../../../src-shared/course/example';
import { levelsOn, type Level, type NumberedTape } from '../../../src-shared/course/levels';
import { newBoard } from '../../../src-shared/engine/board';
import { notesOf } from '../../../src-shared/play/noted-facts';
import { sortingBy } from '../../../src-shared/solver/piles';
import type { BoardView } from '../../model/board-view';
import { NO_LIGHTS } from '../../model/coach-view';
import { say } from '../../model/say';
import { named } from '../choices';
import { placeOfFact } from '../game-view/lights';
import { notesView } from '../game-view/notes-view';
import { suspectsView } from '../game-view/suspects-view';
import { backItem, choice } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { reviewBoard } from '../review/review-board';
import type { Item, Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { stepWords } from './course-words';
import { enterLevel } from './enter-level';

/** The very first level teaches the marks, which the example takes as known. */
export const followsExample = ({ task }: Level): boolean => task !== 'learn';

function boardOf({ example: { rules } }: NumberedTape, page: ExamplePage): BoardView {
  const { rows, known, citedRows, facts } = page;
  const sorting = page.guess && sortingBy({ rules, rows }, page.guess);
  const board = newBoard(rules, { kind: 'adversary' }, { given: rows });
  const notes = notesView(board, notesOf(rules, known));
  const lights = { ...NO_LIGHTS, rows: citedRows, notes: facts.map(placeOfFact) };
  const suspects = sorting && suspectsView({ sorting, swept: null });
  return { ...reviewBoard(board, { citedRows, notes, lights }), entry: null, suspects };
}

/** It leads on to the first level that follows it. */
export function exampleScreen(context: StartNeeds, tape: NumberedTape): Screen {
  const level = levelsOn(tape).find(followsExample);
  const pages = examplePages(tape);
  const at = shallowRef(0);
  const wordsAt = (index: number): string => stepWords(tape, pages[index]?.key ?? '');

  function turnTo(index: number): void {
    at.value = index;
    context.feedback.announce(wordsAt(index));
  }

  const playItems = (labelFor: (named: { level: string }) => string): Item[] =>
    level
      ? [
          {
            id: 'play-level',
            label: labelFor({ level: level.id }),
            choose: () => enterLevel(context, level.id),
          },
        ]
      : [];

  return pageScreen(context, () => {
    const page = pages[at.value];
    const next: Item = {
      ...named('next'),
      value: `${at.value + 1}/${pages.length}`,
      choose: () => turnTo(at.value + 1),
    };
    const again: Item = choice('watch-again', () => turnTo(0));
    return {
      name: 'example',
      title: say.course.example.title,
      example: page && boardOf(tape, page),
      blocks: [text(wordsAt(at.value))],
      items: [
        ...(at.value + 1 < pages.length
          ? [next, ...playItems(say.course.example.skip)]
          : [...playItems(say.course.example.play), again]),
        backItem(context),
      ],
    };
  });
}
