import { expect, test, vi } from 'vitest';
import { testContext } from '../../testing/context';
import { DEVICES } from '../../testing/gallery';
import { visit } from '../../testing/visit';
import { pageScreen } from './page-screen';

const move = (direction, repeated) => ({ kind: 'move', direction, repeated });

function pageOf(items) {
  const context = testContext();
  return {
    context,
    page: visit(context, () => pageScreen(context, () => ({ name: 'test', title: 'Test', items }))),
  };
}

test('a fresh direction goes round the list, and a held one stops at its end', () => {
  const { page } = pageOf([{ label: 'A' }, { label: 'B', note: 'About B' }]);
  page.send(move('up', true));
  expect(page.view().selected).toBe(0);
  page.send(move('up'));
  expect(page.view()).toMatchObject({ selected: 1, note: 'About B' });
});

test('fire steps a value forward, and a held direction adjusts only what slides', () => {
  const [picked, slid] = [vi.fn(), vi.fn()];
  const { page } = pageOf([
    { label: 'A', adjust: picked },
    { label: 'B', adjust: slid, slides: true },
  ]);
  page.send({ kind: 'fire' }, move('left', true), move('down'), move('left', true));
  expect([picked.mock.calls, slid.mock.calls]).toEqual([[[1]], [[-1]]]);
});

test.each([{ kind: 'erase' }, { kind: 'menu' }, { kind: 'symbol', symbol: 10 }])(
  '$kind goes back',
  (intent) => {
    const { page } = pageOf([{ label: 'A' }]);
    page.send(intent);
    expect(page.name()).toBe('board');
  },
);

test('only what does something makes a sound', () => {
  const { context, page } = pageOf([{ label: 'A' }, { label: 'B', choose() {} }]);
  page.send({ kind: 'fire' }, move('left'), { kind: 'select', index: 1 });
  expect(context.feedback.sound).not.toHaveBeenCalled();
  page.send({ kind: 'fire' });
  expect(context.feedback.sound).toHaveBeenCalledOnce();
});

test.each([
  ['keyboard', {}, 'Enter: choose  Esc: back'],
  [
    'keyboard',
    { fire: 'NumpadSubtract', menu: 'NumpadMultiply' },
    expect.stringMatching(/: back$/),
  ],
  ['pad', {}, 'Cross: choose  Circle: back'],
  ['stick', {}, 'Fire: choose  Hold Fire: back'],
  ['mouse', {}, 'Click: choose  Right-click: back'],
])('a page shows a %s the way back, with the keys %j', (device, keys, prompt) => {
  const { context, page } = pageOf([{ label: 'A' }]);
  Object.assign(context.input, DEVICES[device]);
  context.preferences.change({ keys });
  expect(page.view().prompt).toEqual(prompt);
});
