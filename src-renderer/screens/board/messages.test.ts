// A message takes the place of the prompts, so it must not outstay what it speaks of.
import { expect, test } from 'vitest';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { promptText } from '../../model/text';
import { boardOf, DEVICES } from '../../testing/gallery';
import { LATER } from '../../testing/views';

const move = (direction) => ({ kind: 'move', direction });

test('the reason for a wrong strike takes the place of its message for good', () => {
  const { context, send, view } = boardOf(dealt({ mode: 'course', level: '1-3' }), 'spectrum');
  send({ kind: 'fire' });
  expect(view().message).toBe('That one is still open.');
  context.solver.finish();
  send({ kind: 'button', button: 'erase' });
  expect(view()).toMatchObject({ hint: null, message: '' });
});

test.each([move('left'), { kind: 'notes' }, { kind: 'button', button: 'notes' }, { kind: 'hint' }])(
  'a refusal goes at %j',
  (intent) => {
    const { send, view } = boardOf(gameOf('1234'), 'atari');
    send({ kind: 'fire' });
    expect(view().message).toBe('Fill all 4 slots first.');
    send(intent);
    expect(view().message).toBe('');
  },
);

test('a row that was held back is held back again once its warning has gone', () => {
  const { context, send, type, view } = boardOf(gameOf('1234', ['5566']), 'atari');
  context.play.act({ kind: 'set-warnings', warns: true });
  type('5555');
  send({ kind: 'fire' }, move('right'));
  expect(view().message).toBe('');
  context.time.now += LATER;
  send({ kind: 'fire' });
  expect(view()).toMatchObject({ messageSubmits: true, rows: { length: 1 } });
});

test("a result's message goes when the cursor moves", () => {
  const { context, send, view } = boardOf(gameOf('1234', ['1234']), 'atari');
  context.play.act({ kind: 'tell', message: { kind: 'result-copied' } });
  send(move('down'));
  expect(view().message).toBe('');
});

test('a robot that is stuck goes on saying so', () => {
  const { context, send, view } = boardOf(dealt({ mode: 'machine-breaks' }), 'atari');
  context.play.act({ kind: 'tell', message: { kind: 'machine-stuck' } });
  send({ kind: 'hint' }, { kind: 'menu' });
  expect(view().message).toMatch(/stuck/);
});

test.each([
  ['keyboard', 'N: back'],
  ['pad', 'L1: back'],
  ['stick', '←←←: back'],
  ['mouse', 'Notes: back'],
])('the notes show a %s its way out', (device, prompt) => {
  const { send, view } = boardOf(gameOf('1234'), 'atari', DEVICES[device]);
  send({ kind: 'notes' });
  expect(view().prompts.map(promptText)).toContain(prompt);
});

test("in Stump a robot, the coach's key leads to taking the last marks back", () => {
  const { context, send, type, choose, view } = boardOf(dealt({ mode: 'machine-breaks' }), 'atari');
  context.solver.finish();
  type('1');
  send({ kind: 'fire' });
  context.solver.finish();
  expect(view().prompts.map(promptText)).toContain('A: take back');
  send({ kind: 'aids' });
  choose('Take back');
  expect(view()).toMatchObject({ rows: [], message: 'Row 1 is taken back.' });
});
