// All that the coach says in seeded games, painted on both machines.
import { describe, expect, test } from 'vitest';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { range } from '../../../src-shared/numbers';
import { TECHNIQUE_NAMES } from '../../../src-shared/reasoning/technique';
import { dealt } from '../../../src-shared/testing/games';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { boardOf, BOARDS, DEVICES, LARGEST, missedGame, won } from '../../testing/gallery';
import { layoutFaults, pictureFaults, selectionFaults } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';
import { wordsOf } from '../words';

/** The view as it is at each of the coach's sentences. */
const atEachSentence = (view) =>
  view.telling.lines.map((_, index) => ({
    ...view,
    telling: { ...view.telling, index, since: null },
  }));

/** Every sentence of every hint, as far as the best guess. */
function hintViews(game, input) {
  const { context, send, view } = boardOf(game, 'spectrum', input);
  const views = [];
  while (context.play.state.active.hint?.hint.kind !== 'guess') {
    send({ kind: 'hint' });
    context.solver.finish();
    const sentences = atEachSentence(view());
    views.push(...(context.play.state.active.hint.isConcluded ? sentences.slice(-1) : sentences));
  }
  return views;
}

/** Every page that turning the picker shows, and those of any proof on the way. */
function pagesOf(board, picker) {
  const pages = [];
  for (const seen = new Set(); !seen.has(board.valueOf(picker)); board.adjust(picker, 1)) {
    seen.add(board.valueOf(picker));
    pages.push(board.view());
    if (board.labels().includes('Show the piles')) {
      board.choose('Show the piles');
      pages.push(board.view());
      board.choose('Back');
    }
    if (!board.labels().includes('Show why')) continue;
    board.choose('Show why');
    pages.push(...pagesOf(board, 'Step'));
    board.choose('Back');
  }
  return pages;
}

function reviewViews(game, picker) {
  const board = boardOf(game, 'spectrum');
  board.context.play.act({ kind: 'resign' });
  board.choose('Review');
  board.context.solver.finish();
  return pagesOf(board, picker);
}

const VIEWS = [
  ...Object.values(BOARDS).flatMap((rules) => [
    ...[2, 3, 5]
      .filter((rows) => rows < rules.tries)
      .flatMap((rows) => hintViews(missedGame(rules, rows), rows === 3 ? DEVICES.pad : {})),
    ...reviewViews(won(missedGame(rules, Math.min(6, rules.tries - 1))), 'Row'),
  ]),
  ...range(6).flatMap((seed) =>
    reviewViews(dealt({ mode: 'puzzle', grade: 'hard' }, `${seed}`), 'Step'),
  ),
];

describe.each(MACHINE_IDS)('on the %s', (id) => {
  const painted = (view) => paint(machineById(id), view, after(LATER));

  test('hints, reviews and proofs clip, overlap and miscolour nothing', () => {
    const faults = VIEWS.flatMap((view, index) => {
      const sheet = painted(view);
      // Reading every pixel is slow.
      const found = index % 8 === 0 ? pictureFaults(id, sheet) : layoutFaults(sheet);
      return [...found, ...selectionFaults(view, sheet)].map(
        (fault) => `${view.hint?.name ?? view.title}: ${fault}`,
      );
    });
    expect(VIEWS.length).toBeGreaterThan(400);
    expect(faults).toEqual([]);
  });

  test("the narrowest panel holds every technique's name, and the longest sentence", () => {
    const codes = range(6).map(() => [10, 9, 8, 7, 6, 5]);
    const text = wordsOf({ say: 'codes-do-not-fit', row: 11, codes });
    for (const input of Object.values(DEVICES)) {
      const { context, send, view } = boardOf(missedGame(LARGEST, 3), id, input);
      send({ kind: 'hint' });
      context.solver.finish();
      const { telling } = view();
      const longest = { ...telling, lines: telling.lines.map((line) => ({ ...line, text })) };
      for (const name of Object.values(TECHNIQUE_NAMES))
        expect(layoutFaults(painted({ ...view(), hint: { name }, telling: longest }))).toEqual([]);
    }
  });
});
