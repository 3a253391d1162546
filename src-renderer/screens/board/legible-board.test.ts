import { describe, expect, test } from 'vitest';
import { symbolsOf } from '../../../src-shared/engine/code';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { range } from '../../../src-shared/numbers';
import { codeText } from '../../../src-shared/signs';
import { duellists, missOf, runnerAt } from '../../../src-shared/testing/contestant';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { machineById } from '../../machines';
import { heapOf } from '../../machines/large/crowd';
import { Sheet } from '../../machines/large/sheet';
import { hasInk } from '../../machines/large/sprite';
import { paint } from '../../machines/machine';
import { speakFrom } from '../../model/say';
import { boardOf, BOARDS, DEVICES, LARGEST, missedGame, won } from '../../testing/gallery';
import { contrastOf, faintCells, LEAST_CONTRAST } from '../../testing/legibility';
import { pixelsOf } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';

const NOTE_NAMES = ['open', 'struck', 'certain', 'tick'];
const named = ({ figures }, ...names) => figures.filter(({ name }) => names.includes(name));
const RIGHT = { kind: 'move', direction: 'right' };

/** The least contrast between two pixels side by side that differ as ink and paper do, within `area`. */
function leastContrast(colours, { x, y, width, height }, isEdge) {
  const contrasts = range(height).flatMap((down) =>
    range(width - 1)
      .filter((along) => isEdge(along, down))
      .map((along) =>
        contrastOf(colours.at(x + along, y + down), colours.at(x + along + 1, y + down)),
      ),
  );
  expect(contrasts.length).toBeGreaterThan(0);
  return Math.min(...contrasts);
}

describe.each(MACHINE_IDS)('on the %s', (id) => {
  const painted = (view, options) => paint(machineById(id), view, after(LATER, options));
  const { skin } = painted(boardOf(gameOf('1234'), id).view());

  test('the sign on every piece, token and chip can be read', () => {
    const arts = symbolsOf(LARGEST).flatMap((symbol) =>
      Object.entries({
        piece: skin.piece(symbol, false),
        cursor: skin.piece(symbol, true),
        token: skin.token(symbol),
        chip: skin.chip(symbol),
      }).map(([name, art]) => [`${name} ${symbol}`, art]),
    );
    const faint = arts.filter(([, art]) => {
      const sheet = new Sheet(skin);
      sheet.place(art, sheet.cells(0, 0, 2, 2));
      // The last layer is the sign, or a shape with the sign cut out of it.
      const { sprite } = art.at(-1);
      const isEdge = (x, y) => hasInk(sprite, x, y) !== hasInk(sprite, x + 1, y);
      return leastContrast(pixelsOf(sheet), sheet.figures[0], isEdge) < LEAST_CONTRAST;
    });
    expect(faint.map(([name]) => name)).toEqual([]);
  });

  test.each([false, true])(
    'struck and certain notes can be read (high contrast: %s)',
    (highContrast) => {
      const board = boardOf(gameOf('1234'), id);
      const cell = { kind: 'note', symbol: 1, slot: 0 };
      board.send({ kind: 'note', symbol: 3 }, cell, cell);
      const views = [board.view(), (board.send({ kind: 'notes' }), board.view())];
      board.send({ kind: 'move', direction: 'down' });
      for (const view of [...views, board.view()]) {
        const sheet = painted(view, { highContrast });
        const colours = pixelsOf(sheet);
        expect([named(sheet, 'struck').length, named(sheet, 'tick').length]).toEqual([8, 1]);
        for (const sign of named(sheet, 'struck', 'tick')) {
          const isEdge = (x, y) =>
            colours.at(sign.x + x, sign.y + y) !== colours.at(sign.x + x + 1, sign.y + y);
          expect(leastContrast(colours, sign, isEdge)).toBeGreaterThanOrEqual(LEAST_CONTRAST);
        }
      }
    },
  );

  test.each([false, true])(
    'every cell of the Original layout can be read (high contrast: %s)',
    (highContrast) => {
      const games = [0, 9, 10].map((misses) => missedGame(CLASSIC_RULES, misses, 'classic'));
      for (const game of [...games, won(games[0])]) {
        const board = boardOf(game, id, {}, { layout: 'original' });
        board.context.desktop.storage = { notices: [], problem: 'read-only' };
        board.type('12');
        board.send({ kind: 'move', direction: 'left' }, { kind: 'fire' });
        expect(faintCells(painted(board.view(), { highContrast }))).toEqual([]);
      }
    },
  );

  test.each(Object.keys(BOARDS))('the notes of the %s board keep their size and place', (name) => {
    const board = boardOf(missedGame(BOARDS[name], 2), id);
    const usual = board.view();
    board.send({ kind: 'hint' });
    board.context.solver.finish();
    const { telling, ...hinted } = board.view();
    const lines = [{ ...telling.lines[0], notes: usual.notes }];
    const places = [
      usual,
      { ...usual, standing: ['Round 1 of 3', 'ANN 4  BOB 5'] },
      { ...boardOf(missedGame(BOARDS[name], 2), id, DEVICES.pad).view(), standing: ['Round 1'] },
      { ...hinted, telling: { ...telling, lines, index: 0 } },
    ].map((view) => {
      const cells = named(painted(view), ...NOTE_NAMES);
      return cells.map(({ x, y, width }) => [x + (width >> 1), y]);
    });
    expect(places[0]).toHaveLength(usual.rules.pegs * usual.rules.symbols);
    for (const each of places) expect(each).toEqual(places[0]);
  });

  test.each(LANGUAGE_IDS)(
    'in %s, no column of the notes is headed by a bare digit',
    async (language) => {
      speakFrom(await loadCatalogue(language));
      for (const rules of Object.values(BOARDS)) {
        const sheet = painted(boardOf(missedGame(rules, 0), id).view());
        const [first] = named(sheet, 'open');
        const heads = sheet.figures.filter(
          ({ x, y }) => x >= first.x - 4 && y < first.y && y >= first.y - 8,
        );
        expect(heads.map(({ name }) => /^(spots|\d\p{L}+|\p{L}+\d)$/u.test(name))).toEqual(
          Array(rules.pegs).fill(true),
        );
      }
    },
  );

  test("a code in the coach's latest sentence is drawn as whole pieces", () => {
    const board = boardOf(gameOf('1234'), id);
    board.send({ kind: 'hint' });
    board.context.solver.finish();
    const view = board.view();
    const lines = [{ ...view.telling.lines[0], text: `Try ${codeText([6, 5, 6, 3])}.` }];
    const { figures } = painted({ ...view, telling: { ...view.telling, lines, index: 0 } });
    const inPanel = figures.filter(({ kind, x }) => kind === 'piece' && x > 15 * skin.cellWidth);
    expect(inPanel.map(({ name }) => name).join('')).toBe('6563');
  });
});

test('on the Atari a key stands by each piece, whatever takes the panel', () => {
  const keysOn = (view) => {
    const sheet = paint(machineById('atari'), view, after(LATER));
    const inPanel = sheet.figures.filter(({ kind, x }) => kind === 'words' && x >= 150);
    return range(6).every((index) => inPanel.some(({ name }) => name === String(index + 1)));
  };
  const late = boardOf(missedGame(CLASSIC_RULES, 8), 'atari');
  const views = [late.view(), boardOf(gameOf('1234'), 'atari', {}, { knowsRules: false }).view()];
  for (const action of [{ kind: 'set-suspects', showsSuspects: true }, { kind: 'ask-hint' }]) {
    late.context.play.act(action);
    late.context.solver.finish();
    views.push(late.view());
  }
  expect(views.map(keysOn)).toEqual([true, true, true, true]);
});

test('the slot whose digit will play the row says so, and no other', () => {
  const signsOn = (id, input, preferences) => {
    const view = boardOf(gameOf('1234'), id, input, preferences).view();
    return [view.playingSlot, named(paint(machineById(id), view, after(LATER)), 'plays').length];
  };
  expect(signsOn('spectrum')).toEqual([3, 1]);
  expect(signsOn('spectrum', {}, { enterConfirms: true })).toEqual([null, 0]);
  expect(signsOn('spectrum', DEVICES.pad)).toEqual([null, 0]);
  expect(signsOn('atari')).toEqual([null, 0]);
});

test('a very large crowd is a heap of people, and not a slab', () => {
  const heap = heapOf(1_000_000, { width: 112, height: 100 });
  const inkOn = (y) => range(heap.width).filter((x) => hasInk(heap, x, y)).length;
  expect(heap.bits.filter(Boolean).length).toBeLessThan(heap.bits.length / 2);
  expect(inkOn(2)).toBeLessThan(inkOn(heap.height - 5) / 2);
});

test.each([
  ['hint', 'a duel', () => duellists().enter('1234').game],
  ['aids', 'a duel', () => duellists().enter('1234').game],
  ['aids', 'a run', () => runnerAt(1).game],
])('the key for %s says why it does nothing in %s', (kind, _, game) => {
  const board = boardOf(game(), 'spectrum');
  board.send({ kind });
  expect(board.view().message).not.toBe('');
});

test("a new lock's rules give way to the notes after the first guess at a safe", () => {
  const runner = runnerAt(3);
  const showsRules = () => boardOf(runner.game, 'spectrum').view().showsRules;
  expect(showsRules()).toBe(true);
  runner.enter(missOf(runner.board));
  expect(showsRules()).toBe(false);
});

test('a stick with one button reaches the coach, and Take back while marking', () => {
  const marking = boardOf(dealt({ mode: 'machine-breaks' }), 'atari', DEVICES.stick);
  const { act } = marking.context.play;
  act({ kind: 'robot-guess', guess: [1, 1, 2, 2] });
  marking.type('1');
  act({ kind: 'submit' });
  act({ kind: 'robot-guess', guess: [1, 3, 4, 4] });
  const playing = boardOf(gameOf('1234', ['1111']), 'atari', DEVICES.stick);
  for (const [board, label] of [
    [playing, 'Coach'],
    [marking, 'Take back'],
  ]) {
    for (let step = 0; step < 12; step++)
      if (!board.view().buttons.some((each) => each.hasCursor && each.label === label))
        board.send(RIGHT);
    board.send({ kind: 'fire' });
    expect(board.labels().some((each) => each.startsWith('Take back'))).toBe(true);
  }
});
