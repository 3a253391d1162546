// Every prompt and message is painted whole, in every kind of game, with every device, wherever the cursor is.
// The languages take the games in turn, and each device starts with a different one.
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src-shared/course/levels';
import { CLASSIC_RULES, VARIANT_RULES } from '../../../src-shared/engine/rules';
import { LAYOUTS } from '../../../src-shared/layouts';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { range } from '../../../src-shared/numbers';
import { atLeast } from '../../../src-shared/reasoning/facts';
import { duellists, missOf, playTurns, runnerAt } from '../../../src-shared/testing/contestant';
import { dealt } from '../../../src-shared/testing/games';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { promptText } from '../../model/text';
import { boardOf, BOARDS, DEVICES, missedGame, won } from '../../testing/gallery';
import { speakInTurn } from '../../testing/in-turn';
import { layoutFaults } from '../../testing/picture-faults';
import { after, failOnClippedText, LATER } from '../../testing/views';
import { wordFaults } from '../../testing/word-faults';

const EVERY_DEVICE = {
  ...DEVICES,
  xbox: { device: 'pad', padMake: 'xbox' },
  nintendo: { device: 'pad', padMake: 'nintendo' },
};

const classic = (misses) => missedGame(CLASSIC_RULES, misses, 'classic');
const CLASSIC_GAMES = {
  ...Object.fromEntries([0, 5, 7, 9, 10].map((misses) => [`classic ${misses}`, classic(misses)])),
  'classic won': won(classic(3)),
};

function* otherGames() {
  for (const [name, rules] of Object.entries(BOARDS)) {
    for (const misses of [0, 3, rules.tries - 1, rules.tries])
      yield [`${name} ${misses}`, missedGame(rules, misses)];
  }
  for (const [name, rules] of Object.entries(VARIANT_RULES)) {
    for (const mode of ['set-code', 'machine-breaks'])
      yield [`${mode} ${name}`, dealt({ mode, rules })];
    const terms = { initials: ['WWW', 'MMM'], rounds: 5 };
    const duel = playTurns(duellists(terms, { rules }), 11, 11);
    yield [`duel ${name} result`, duel.game];
    duel.byKind({ kind: 'next-turn' });
    yield [`duel ${name} setting`, duel.game];
    yield [`duel ${name} breaking`, duel.enter('12345'.slice(0, rules.pegs)).game];
  }
  for (const mode of ['daily', 'puzzle', 'devious']) yield [mode, dealt({ mode })];
  for (const safe of range(9)) {
    const runner = runnerAt(safe + 1);
    yield [`safe ${safe + 1}`, runner.game];
    yield [`safe ${safe + 1}, begun`, runner.enter(missOf(runner.board)).game];
  }
  for (const { id } of LEVELS) yield [`level ${id}`, dealt({ mode: 'course', level: id })];
}
const GAMES = {
  original: Object.entries(CLASSIC_GAMES),
  large: [...Object.entries(CLASSIC_GAMES), ...otherGames()],
};

const move = (direction) => ({ kind: 'move', direction });

/** The board with the cursor on the row, on each button, and on each kind of place in the notes. */
function* cursorViews({ context, send, view }) {
  context.play.act({
    kind: 'robot-guess',
    guess: range(view().rules.pegs).map((slot) => slot + 1),
  });
  yield view();
  if (view().result) return;
  for (let step = 0; step < view().rules.pegs + view().buttons.length; step++) {
    send(move('right'));
    yield view();
  }
  if (!view().buttons.some(({ button }) => button === 'notes')) return;
  for (const intent of [
    { kind: 'notes' },
    { kind: 'fire' },
    { kind: 'fire' },
    ...range(6).map(() => move('left')),
  ]) {
    send(intent);
    yield view();
    if (!view().notes.cursor) return;
  }
}

const LONG_MESSAGES = [
  { kind: 'held-back', rows: [9] },
  { kind: 'repeats-row', rowIndex: 9 },
  { kind: 'refused', reason: { kind: 'does-not-fit', rows: [9] } },
  { kind: 'refused', reason: { kind: 'too-many-changes', changes: 5, most: 2 } },
  { kind: 'held-back', rows: [9, 10] },
  { kind: 'suggested', suggestion: { isExact: false } },
  { kind: 'coach-stuck' },
  { kind: 'refused', reason: { kind: 'tool-too-dear' } },
  { kind: 'layout-for-classic', layout: 'original' },
  { kind: 'lapsed', game: dealt({ mode: 'daily', day: 359 }) },
  { kind: 'second-try', missed: atLeast(1, 3) },
  { kind: 'suggested', suggestion: { isExact: true } },
  { kind: 'graded', row: { index: 9, verdict: { kind: 'repeated' }, after: 1296 } },
  { kind: 'secret-set', gameCode: 'WWWMMMWWW' },
  { kind: 'code-was-seen' },
  { kind: 'past-mistake', guess: [1, 2, 3, 4] },
  { kind: 'machine-stuck' },
];

describe.each(MACHINE_IDS)('on the %s', (machine) => {
  function faultsOf(name, view) {
    const picture = paint(machineById(machine), view, after(LATER));
    const faults = [
      ...wordFaults(view, picture),
      ...(picture.figures ? layoutFaults(picture) : []),
    ];
    return faults.map((fault) => `${name}: ${fault}`);
  }

  describe.each(LAYOUTS)('in the %s layout', (layout) => {
    test.each(Object.keys(EVERY_DEVICE))('every prompt for a %s is whole', (device) => {
      failOnClippedText();
      const firstTurn = Object.keys(EVERY_DEVICE).indexOf(device);
      const faults = GAMES[layout].flatMap(([name, game], index) =>
        [true, false].flatMap((knowsRules) => {
          const language = speakInTurn(firstTurn + index + Number(knowsRules));
          const board = boardOf(game, machine, EVERY_DEVICE[device], { layout, knowsRules });
          const byPrompts = new Map(
            Array.from(cursorViews(board), (view) => [view.prompts.map(promptText).join(), view]),
          );
          return [...byPrompts.values()].flatMap((view) =>
            faultsOf(`${language}, ${name}${knowsRules ? '' : ', new'}`, view),
          );
        }),
      );
      expect([...new Set(faults)]).toEqual([]);
    });

    test('every long message is whole, in play and on a result', () => {
      failOnClippedText();
      const faults = GAMES[layout].flatMap(([name, game], index) => {
        const { context, view } = boardOf(game, machine, DEVICES.mouse, { layout });
        return LONG_MESSAGES.flatMap((message, turn) => {
          const language = speakInTurn(index + turn);
          context.play.act({ kind: 'tell', message });
          return faultsOf(`${language}, ${name}`, view());
        });
      });
      expect(faults).toEqual([]);
    });
  });
});
