import { expect, test } from 'vitest';
import { Dial } from './dial';
import { commandOfKey } from './keys';
import { actionOfButton, buttonOfAction } from './pad-buttons';

function turnsDialled(...places) {
  const intents = [];
  const dial = new Dial((intent) => intents.push(intent));
  for (const place of places) {
    if (place === 'lost') dial.cancel();
    else dial.update({ x: place[0], y: place[1] });
  }
  return intents.filter(({ kind }) => kind === 'dial').map(({ turn }) => turn);
}
const REST = [0.1, -0.1];

test('a push counts once, when it is let go, and where it last pointed', () => {
  expect(turnsDialled(REST, [0, -1], [0.7, -0.7], [1, 0])).toEqual([]);
  expect(turnsDialled(REST, [0, -1], [1, 0], [0.4, 0.4], REST, REST, [-1, 0], REST)).toEqual([
    0.25, 0.75,
  ]);
});

test('a rebound, a stick first seen pushed and a gesture cut short dial nothing', () => {
  expect(turnsDialled(REST, [0, 1], REST, [0, -0.5], REST)).toEqual([0.5]);
  expect(turnsDialled([1, 0], REST)).toEqual([]);
  expect(turnsDialled(REST, [1, 0], 'lost', [1, 0], REST)).toEqual([]);
});

test("a player's own button wins over a newer default", () => {
  expect(actionOfButton('standard', { erase: 4 }, 4)).toBe('erase');
  expect(buttonOfAction('standard', { erase: 4 }, 'notes')).toBeUndefined();
  expect(commandOfKey({ code: 'KeyD', key: 'd' }, { right: 'D' })).toBe('right');
});
