import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeToText, symbolsOf } from '../../../src-shared/engine/code';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { range } from '../../../src-shared/numbers';
import { anyRulesWithCodes, SEEDED } from '../../../src-shared/testing/arbitraries';
import { gameOf } from '../../../src-shared/testing/games';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { testContext } from '../../testing/context';
import { galleryOf, LARGEST, missedGame } from '../../testing/gallery';
import { speakInTurn } from '../../testing/in-turn';
import { layoutFaults, pictureFaults, selectionFaults } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';
import { visit } from '../../testing/visit';
import { wordFaults } from '../../testing/word-faults';
import { boardScreen } from './board-screen';

function largeView(game, machine, preferences) {
  return boardScreen(
    testContext({ game, preferences: { machine, knowsRules: true, ...preferences } }),
  ).view();
}

describe.each(MACHINE_IDS)('the Large layout on the %s', (id) => {
  const machine = machineById(id);
  const named = (sheet, ...names) => sheet.figures.filter(({ name }) => names.includes(name));

  test('clips, overlaps and miscolours nothing, on any board with any device', async () => {
    const faults = (await galleryOf(id)).flatMap(([name, view, turn]) => {
      speakInTurn(turn);
      const sheet = paint(machine, view, after(LATER));
      // The largest board has room for the wheel only in the prompts' place, while the stick is pushed.
      const isTight = view.rules === LARGEST;
      const lacksWheel =
        view.dial &&
        (!isTight || view.dial.aimed) &&
        view.entry &&
        !view.message &&
        !view.warning &&
        !view.hint &&
        named(sheet, 'wheel').length === 0;
      return [
        ...pictureFaults(id, sheet),
        ...selectionFaults(view, sheet),
        ...(lacksWheel ? ['no wheel'] : []),
        ...(isTight && view.dial?.aimed ? [] : wordFaults(view, sheet)),
      ].map((fault) => `${name}: ${fault}`);
    });
    expect(faults).toEqual([]);
  }, 60_000);

  test('has room for every legal board at every stage, with each slot and each note clickable', () => {
    const property = fc.property(anyRulesWithCodes(2), fc.nat(20), ({ rules, codes }, played) => {
      speakInTurn(played);
      const [secret, guess] = codes.map(codeToText);
      const rows = secret === guess ? [guess] : Array(Math.min(played, rules.tries)).fill(guess);
      const view = largeView({ ...gameOf(secret, rows, { rules }), mode: 'boards' }, id);
      const sheet = paint(
        machine,
        { ...view, warning: 'Not saving: folder is read-only' },
        after(LATER),
      );
      const count = (kind) => sheet.hotspots.filter(({ intent }) => intent.kind === kind).length;
      expect(layoutFaults(sheet)).toEqual([]);
      expect([count('slot'), count('note')]).toEqual(
        view.entry ? [rules.pegs, rules.pegs * rules.symbols] : [0, 0],
      );
    });
    fc.assert(property, SEEDED);
  });

  test('gives each of the ten pieces colours and a shape of its own', () => {
    const { skin } = paint(machine, largeView(gameOf('1234'), id), after(LATER));
    const pieces = symbolsOf(LARGEST).map((symbol) => skin.piece(symbol, false));
    const distinct = (keyOf) => new Set(pieces.map(keyOf)).size;
    expect(distinct((layers) => layers.map((layer) => layer.paint).join())).toBe(10);
    expect(distinct((layers) => layers.at(-1).sprite.bits.join())).toBe(10);
  });

  test('lands the marks one by one with their sounds, and only then lifts the covers and gives the result', () => {
    const view = largeView(gameOf('1234', ['1234']), id);
    const at = (ms) => paint(machine, view, after(ms));
    const { first, every } = at(0).skin.marksLand;
    const sounded = machine
      .notesFor({ kind: 'marks', score: view.rows[0], pegs: 4, status: 'playing' })
      .map((note) => note.at);
    for (const place of range(4)) {
      const sheet = at(first + place * every);
      expect(sounded).toContain(first + place * every);
      expect([named(sheet, 'exact').length, named(sheet, 'cover').length]).toEqual([place + 1, 4]);
      expect(named(sheet, 'Play again')).toEqual([]);
    }
    // The choices are on show before fire can take one.
    expect(named(at(700), 'Play again')).toHaveLength(1);
    expect(named(at(1200), 'cover')).toEqual([]);
  });

  const ENDINGS = {
    'a loss': Array(10).fill('1111'),
    'a slow win': [...Array(7).fill('1111'), '1234'],
    'a good win': [...Array(4).fill('1111'), '1234'],
    'a quick win': ['1234'],
  };

  /** Every picture that the ending shows by itself, with its time. */
  function framesOf(rows, options) {
    const view = largeView(gameOf('1234', rows), id);
    const frames = [];
    for (let ms = 0; ms < Infinity;) {
      const moment = after(ms, options);
      frames.push({ ms, sheet: paint(machine, view, moment) });
      ms += moment.sinceMove.nextChangeIn;
    }
    return frames;
  }

  test('has a longer show for a better game, which stops by itself within five seconds', () => {
    const lengths = Object.values(ENDINGS).map((rows) => framesOf(rows).at(-1).ms);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => a - b));
    expect(lengths.at(-1)).toBeLessThan(5000);
    expect(framesOf(['1234'], { calm: true }).at(-1).ms).toBeLessThan(700);
  });

  test.each(Object.keys(ENDINGS))(
    'keeps to its colours through %s, and flashes no line over three times a second',
    (name) => {
      const frames = framesOf(ENDINGS[name]);
      expect(frames.flatMap(({ sheet }) => pictureFaults(id, sheet))).toEqual([]);
      const lightOf = (rgb) => 0.2 * (rgb >> 16) + 0.7 * ((rgb >> 8) & 255) + 0.1 * (rgb & 255);
      for (const line of range(210)) {
        const changes = frames
          .slice(1)
          .map(({ ms, sheet }, n) => ({
            ms,
            way: Math.sign(lightOf(sheet.border(line)) - lightOf(frames[n].sheet.border(line))),
          }))
          .filter(({ way }) => way !== 0);
        // A flash is a rise and a fall.
        const turns = changes
          .filter(({ way }, n) => way !== changes[n - 1]?.way)
          .map(({ ms }) => ms);
        expect(turns.filter((ms, n) => turns[n + 6] - ms < 1000)).toEqual([]);
      }
    },
  );

  test('drops a piece into its slot, within its colours, unless motion is reduced', () => {
    const board = visit(testContext({ preferences: { machine: id } }), boardScreen);
    board.type('1');
    const isMoving = (ms, options) => {
      const moment = after(ms, options);
      expect(pictureFaults(id, paint(machine, board.view(), moment))).toEqual([]);
      return moment.sinceEdit.nextChangeIn < Infinity;
    };
    expect([isMoving(0), isMoving(50), isMoving(100), isMoving(0, { calm: true })]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('keeps the row being built in sight in a long game, and says when it is the last', () => {
    const sheet = paint(machine, largeView(missedGame(LARGEST, 19), id), after(LATER));
    const numbers = sheet.figures
      .filter(({ kind, x }) => kind === 'words' && x < 16)
      .map(({ name }) => Number(name));
    expect(numbers).toEqual(range(10).map((offset) => 11 + offset));
    expect(named(sheet, 'LAST')).toHaveLength(1);
  });
});
