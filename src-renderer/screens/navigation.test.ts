import { expect, test, vi } from 'vitest';
import { shallowRef } from 'vue';
import { range } from '../../src-shared/numbers';
import { navigationOver } from './navigation';

test('screens leave from anywhere in the stack, once each, and the first one stays', () => {
  const stack = shallowRef([]);
  const navigation = navigationOver(stack);
  const screens = range(4).map(() => ({ onLeave: vi.fn(), onReturn: vi.fn() }));
  screens.forEach(navigation.open);

  navigation.leave(screens[1]);
  navigation.back();
  expect(stack.value).toEqual([screens[0], screens[2]]);
  expect(screens[0].onReturn).not.toHaveBeenCalled();

  navigation.closeAll();
  expect(screens[0].onReturn).toHaveBeenCalledOnce();
  navigation.back();
  expect(stack.value).toEqual([screens[0]]);
  expect(screens.map(({ onLeave }) => onLeave.mock.calls.length)).toEqual([0, 1, 1, 1]);
});
