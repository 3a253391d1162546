// A row that ends a game is played beside one that falls a mark short, and the two are compared.
import { createHash } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { secretOf } from '../../src-shared/engine/board';
import { codeToText } from '../../src-shared/engine/code';
import { CLASSIC_RULES } from '../../src-shared/engine/rules';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { cellsToStrike } from '../../src-shared/play/take-note';
import { duellists, runnerAt } from '../../src-shared/testing/contestant';
import { dealt, gameOf } from '../../src-shared/testing/games';
import { Player } from '../../src-shared/testing/player';
import { machineById } from '../machines';
import { paint } from '../machines/machine';
import { Framebuffer } from '../model/framebuffer';
import { landsAfter } from '../model/landing';
import { pulsesOf } from '../services/rumble';
import { Sitting } from '../testing/sitting';
import { playing } from '../testing/tour/stop';
import { after } from '../testing/views';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const FRAME_MS = 20;
const classic = (misses, options) =>
  new Player(gameOf('6126', Array(misses).fill('3344'), options));
const underLock = (lock) =>
  new Player(dealt({ mode: 'boards', rules: { ...CLASSIC_RULES, locks: [lock] } }));

/** On the last try, the row that falls short is an ending too. */
const GAMES = {
  Classic: [() => classic(2)],
  'Classic, as the original': [() => classic(2), 'original'],
  'the last try': [() => classic(9)],
  'the last try, as the original': [() => classic(9), 'original'],
  'the last try but one': [() => classic(8)],
  'a daily': [() => new Player(dealt({ mode: 'daily', day: 359 }))],
  'a level': [() => new Player(dealt({ mode: 'course', level: '1-1' }))],
  'a safe': [() => runnerAt(1)],
  'a duel': [() => duellists().enter('1234')],
  'a lock that is new': [() => underLock('exact')],
};

async function sittingWith(player, machine, layout = 'large') {
  const sitting = new Sitting();
  Object.assign(sitting.disk.preferences, { machine, layout, enterConfirms: true });
  await sitting.launch();
  await playing(sitting, player);
  return sitting;
}

/** The two rows differ in a symbol, which is the player's own doing. */
function withoutLastGuess(view) {
  const rows = view.rows.with(-1, {
    ...view.rows.at(-1),
    guess: view.rows.at(-1).guess.map(() => 1),
  });
  return { ...view, rows, landing: view.landing && withoutLastGuess(view.landing) };
}

function pixelsAt(machine, view, ms) {
  const picture = paint(machineById(machine), view, after(ms));
  const pixels = new Framebuffer(picture.raster);
  picture.drawOn(pixels);
  return createHash('sha1').update(pixels.bytes).digest('hex');
}

/** All that reaches the player between a row and the moment when a win's last mark would land. */
async function whileLanding(sitting, machine, guess) {
  const { app } = sitting;
  const { marksLand } = machineById(machine);
  const until = landsAfter(marksLand, guess.length - 1);
  const isEarly = ({ at }) => at < until;
  await sitting.type(codeToText(guess));
  const play = vi.spyOn(app.services.speaker, 'play');
  const sound = vi.spyOn(app.stores.feedback, 'sound');
  app.dispatch({ kind: 'fire' }, 'keyboard');
  const [cue] = sound.mock.lastCall;
  const frames = [];
  for (let ms = 0; ms < until; ms += FRAME_MS) {
    const { card, stores } = app;
    const pixels = pixelsAt(machine, withoutLastGuess(sitting.view), ms);
    frames.push({ ms, pixels, card: card.value, said: stores.feedback.announcement.text });
    await sitting.pause(FRAME_MS);
  }
  const notes = play.mock.calls.flat(2).filter(isEarly);
  return { frames, notes, pulses: pulsesOf(cue, marksLand).filter(isEarly) };
}

describe.each(MACHINE_IDS)('on the %s', (machine) => {
  test.each(Object.keys(GAMES))(
    'nothing tells how a row ends before it has, in %s',
    async (name) => {
      const [begin, layout] = GAMES[name];
      const secret = secretOf(begin().board);
      const nearMiss = secret.with(-1, (secret.at(-1) % begin().board.rules.symbols) + 1);

      const winner = await sittingWith(begin(), machine, layout);
      const winning = await whileLanding(winner, machine, secret);
      expect([winner.view.status, winner.view.secret]).toEqual(['won', secret]);
      const other = await sittingWith(begin(), machine, layout);
      expect(await whileLanding(other, machine, nearMiss)).toEqual(winning);
      expect(other.view.rows.at(-1).exact).toBe(secret.length - 1);
      expect(winning.notes.length).toBeGreaterThan(0);

      await winner.pause();
      expect(winner.view.landing).toBeNull();
      expect(winner.app.stores.feedback.announcement.text).toMatch(/cracked it|Passed/);
      expect(winner.app.card.value).not.toEqual(winning.frames[0].card);
    },
  );

  test('the last strike of a level leaves the board as it was, until the result comes', async () => {
    const sitting = await sittingWith(new Player(dealt({ mode: 'course', level: '2-3' })), machine);
    for (const cell of cellsToStrike(sitting.saved).slice(1))
      await sitting.send({ kind: 'note', ...cell });
    const { prompts, buttons } = sitting.view;
    sitting.app.dispatch({ kind: 'note', ...cellsToStrike(sitting.saved)[0] }, 'keyboard');
    const { status, landing, notes } = sitting.view;
    expect(status).toBe('won');
    expect(landing).toMatchObject({ prompts, buttons, notes, marksEarned: 0, result: null });
  });
});

test('the next row can be typed while the marks land, and the last is then spoken at once', async () => {
  const { app } = await sittingWith(classic(0).type('6122'), 'atari');
  app.dispatch({ kind: 'fire' }, 'keyboard');
  app.dispatch({ kind: 'symbol', symbol: 3 }, 'keyboard');
  expect(app.view.value.landing).toBeNull();
  expect(app.view.value.entry.slots[0]).toEqual({ kind: 'symbol', symbol: 3 });
  expect(app.stores.feedback.announcement.text).toMatch(/^Row 1/);
});

test("another game's board does not keep the last one's row in its status line", async () => {
  const sitting = await sittingWith(classic(0), 'atari');
  await sitting.guess('1122');
  await sitting.send('daily');
  expect(sitting.app.stores.feedback.announcement.text).toBe('');
});
