import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { drawBelow, seededRandom } from '../../src-shared/engine/random';
import { parseSession } from '../../src-shared/profile/session';
import { DIRECTIONS, Preferences } from '../../src-shared/profile/settings';
import { statisticsOf } from '../../src-shared/profile/statistics';
import * as v from 'valibot';
import { currentView } from '../screens/current-view';
import { useDesktopStore } from '../stores/desktop';
import { usePreferencesStore } from '../stores/preferences';
import { after, freshStores } from '../testing/views';
import { dispatch } from './dispatch';

const INTENTS = 20_000;
const SCREENS =
  'board boot off menu confirm statistics settings controls keys buttons bind help credits notice';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const screenOf = (view) => view.screen ?? view.kind;

/** With one direction and one button, from anywhere. */
function returnToBoard() {
  for (let press = 0; press < 200; press++) {
    const view = currentView();
    if (view.kind === 'board') return true;
    const isWayOut =
      view.kind !== 'page' || /^(Back|Continue)/.test(view.items[view.selected].label);
    dispatch(isWayOut ? { kind: 'fire' } : { kind: 'move', direction: 'down' }, 'pad');
  }
  return false;
}

test('20,000 random intents reach every screen, break none, and never strand the player', async () => {
  const invalid = [];
  freshStores(async (name, message) => {
    if (name === 'saveSession' && !parseSession(message)) invalid.push(message);
    if (name === 'savePreferences' && !v.is(v.partial(Preferences), message)) invalid.push(message);
    return name === 'statistics' ? statisticsOf([], {}) : undefined;
  });
  const random = seededRandom('monkey');
  const roll = (count) => drawBelow(random, count);
  const pick = (options) => options[roll(options.length)];
  const common = [
    () => ({ kind: 'move', direction: pick(DIRECTIONS), repeated: roll(4) === 0 }),
    () => ({ kind: 'symbol', symbol: 1 + roll(10) }),
    () => ({ kind: 'fire' }),
    () => ({
      kind: pick(['choose', 'choose', 'select', 'adjust']),
      index: roll(15),
      step: pick([1, -1]),
    }),
  ];
  const rare = [
    () => ({ kind: pick(['erase', 'repeat', 'switch', 'again', 'exit', 'other', 'fullscreen']) }),
    () => ({ kind: pick(['menu', 'menu', 'menu', 'menu', 'power', 'reboot']) }),
    () => ({ kind: 'slot', slot: roll(7) }),
    () => ({
      kind: 'command',
      command: pick(['new-game', 'statistics', 'settings', 'help', 'credits']),
    }),
  ];

  const seen = new Set();
  for (let step = 1; step <= INTENTS; step++) {
    dispatch(pick(roll(6) === 0 ? rare : common)(), pick(['keyboard', 'pad', 'pointer']));
    if (step % 3000 === 0) {
      const notices = [{ kind: 'damaged', file: 'games.jsonl', keptAt: '/é語'.repeat(roll(300)) }];
      useDesktopStore().storage = { notices, problem: pick(['history-full', null]) };
    }
    await vi.advanceTimersByTimeAsync(roll(300));

    const view = currentView();
    seen.add(screenOf(view));
    const { machine, current } = usePreferencesStore();
    machine.paint(view, after(roll(4000), { highContrast: current.highContrast }));
    if (step % 50 === 0) expect(returnToBoard(), `stranded from ${screenOf(view)}`).toBe(true);
  }
  expect(invalid).toEqual([]);
  expect([...seen].sort()).toEqual(SCREENS.split(' ').sort());
});
