// All that the coach can say, painted in every language on both machines.
import { beforeEach, describe, expect, test } from 'vitest';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { range } from '../../../src-shared/numbers';
import { HINT_NAMES } from '../../../src-shared/solver/hint-kinds';
import { EVERY_REFUSAL } from '../../../src-shared/testing/every-refusal';
import { EVERY_SENTENCE } from '../../../src-shared/testing/every-sentence';
import { dealt } from '../../../src-shared/testing/games';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { say, speakFrom } from '../../model/say';
import { boardOf, BOARDS, DEVICES, LARGEST, missedGame, won } from '../../testing/gallery';
import { shareOf } from '../../testing/in-turn';
import { layoutFaults, pictureFaults, selectionFaults } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';
import { wordFaults } from '../../testing/word-faults';
import { hintName, refusalWords, wordsOf } from '../words';

const painted = (machine, view) => paint(machineById(machine), view, after(LATER));

function faultsOf(machine, view) {
  const picture = painted(machine, view);
  return [...wordFaults(view, picture), ...(picture.figures ? layoutFaults(picture) : [])];
}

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

const labelOf = (id) => say.choices[id].label;

/** Every page that turning the picker shows, and those of any proof on the way. */
function pagesOf(board, picker) {
  const [piles, why, back] = ['show-piles', 'show-proof', 'back'].map(labelOf);
  const pages = [];
  for (const seen = new Set(); !seen.has(board.valueOf(picker)); board.adjust(picker, 1)) {
    seen.add(board.valueOf(picker));
    pages.push(board.view());
    if (board.labels().includes(piles)) {
      board.choose(piles);
      pages.push(board.view());
      board.choose(back);
    }
    if (!board.labels().includes(why)) continue;
    board.choose(why);
    pages.push(...pagesOf(board, labelOf('step')));
    board.choose(back);
  }
  return pages;
}

function reviewViews(game, picker) {
  const board = boardOf(game, 'spectrum');
  board.context.play.act({ kind: 'resign' });
  board.choose(labelOf('review'));
  board.context.solver.finish();
  return pagesOf(board, labelOf(picker));
}

const SITTINGS = [
  ...Object.values(BOARDS).flatMap((rules) => [
    ...[2, 3, 5]
      .filter((rows) => rows < rules.tries)
      .map((rows) => () => hintViews(missedGame(rules, rows), rows === 3 ? DEVICES.pad : {})),
    () => reviewViews(won(missedGame(rules, Math.min(6, rules.tries - 1))), 'row'),
  ]),
  ...range(6).map(
    (seed) => () => reviewViews(dealt({ mode: 'puzzle', grade: 'hard' }, `${seed}`), 'step'),
  ),
];

/** The first hint on the board with the narrowest panel. */
function narrowestHint(machine, input) {
  const { context, send, view } = boardOf(missedGame(LARGEST, 3), machine, input);
  send({ kind: 'hint' });
  context.solver.finish();
  return view();
}

/** With this sentence as the latest, and the line under it that asks for the conclusion. */
const saying = (view, words) => ({
  ...view,
  telling: {
    lines: [{ ...view.telling.lines[0], text: words }],
    index: 0,
    since: null,
    keepsBack: true,
  },
});

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  beforeEach(async () => speakFrom(await loadCatalogue(language)));

  test('the hints, reviews and proofs of seeded games clip, overlap and miscolour nothing', () => {
    // The games are slow to reason about, so the languages share them out.
    const views = shareOf(SITTINGS, language).flatMap((sitting) => sitting());
    const faults = MACHINE_IDS.flatMap((machine) =>
      views.flatMap((view, index) => {
        const sheet = painted(machine, view);
        // Reading every pixel is slow.
        const found = index % 8 === 0 ? pictureFaults(machine, sheet) : layoutFaults(sheet);
        return [...found, ...selectionFaults(view, sheet)].map(
          (fault) => `${machine}, ${view.hint?.name ?? view.title}: ${fault}`,
        );
      }),
    );
    expect(views.length).toBeGreaterThan(400 / LANGUAGE_IDS.length);
    expect([...new Set(faults)]).toEqual([]);
  });

  test('every kind of sentence is whole', () => {
    for (const words of EVERY_SENTENCE.map(wordsOf)) {
      expect(words).toMatch(/^[\p{Lu}\p{Co}].*\.$/u);
      expect(words).not.toMatch(/ [ ,.]|undefined|NaN/);
    }
  });

  describe.each(MACHINE_IDS)('on the %s', (machine) => {
    const everyDevice = () => Object.values(DEVICES).map((input) => narrowestHint(machine, input));

    test('the narrowest panel holds every kind of sentence', () => {
      const views = everyDevice();
      const longestFirst = EVERY_SENTENCE.map(wordsOf).sort((a, b) => b.length - a.length);
      const faults = longestFirst.flatMap((words, index) =>
        (index < 10 ? views : [views[index % views.length]]).flatMap((view) =>
          faultsOf(machine, saying(view, words)),
        ),
      );
      expect([...new Set(faults)]).toEqual([]);
    });

    test("it holds every hint's name", () => {
      const view = narrowestHint(machine, {});
      const faults = Object.keys(HINT_NAMES).flatMap((id) =>
        faultsOf(machine, { ...view, hint: { ...view.hint, name: hintName(id) } }),
      );
      expect(faults).toEqual([]);
    });

    test('every refusal is shown whole on the board, in both layouts', () => {
      const boards = [
        boardOf(missedGame(CLASSIC_RULES, 9, 'classic'), machine, {}, { layout: 'original' }),
        boardOf(missedGame(CLASSIC_RULES, 9, 'classic'), machine, DEVICES.pad),
        boardOf(missedGame(LARGEST, 3), machine, DEVICES.mouse),
      ].map(({ view }) => view());
      expect(boards.map(({ layout }) => layout)).toEqual(['original', 'large', 'large']);
      const faults = EVERY_REFUSAL.map(refusalWords).flatMap((message) =>
        boards.flatMap((view) =>
          faultsOf(machine, { ...view, message }).map((fault) => `${view.layout}: ${fault}`),
        ),
      );
      expect(faults).toEqual([]);
    });
  });
});
