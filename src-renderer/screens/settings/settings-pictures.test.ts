// The states of Settings and its pages that the tour does not come to.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import english from '../../../src-shared/languages/en';
import { ACTIONS, DIRECTIONS, PRESETS } from '../../../src-shared/profile/settings';
import { say, speakFrom } from '../../model/say';
import { testContext } from '../../testing/context';
import { pageFaults } from '../../testing/page-faults';
import { visit } from '../../testing/visit';
import { bindScreen } from './bind-screen';
import { controlsScreen } from './controls-screens';
import { settingsScreen } from './settings-screen';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function withEachSelected(page) {
  return page.view().items.map((_, index) => {
    page.send({ kind: 'select', index });
    return page.view();
  });
}

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  beforeEach(async () => speakFrom(await loadCatalogue(language)));

  test('every value in Settings fits', () => {
    const context = testContext();
    const page = visit(context, settingsScreen);
    context.preferences.change({
      layout: 'original',
      curvature: 0,
      scanlines: 0,
      glow: 0,
      volume: 0,
    });
    const presets = PRESETS.map((preset) => {
      context.preferences.change({ preset });
      return page.view();
    });
    expect(pageFaults(...presets, ...withEachSelected(page))).toEqual([]);
  });

  test('whatever is pressed or held fits, over the warning that pads are off', () => {
    const context = testContext();
    context.preferences.change({ gamepads: false });
    const page = visit(context, controlsScreen);
    const views = Object.keys(english.settings.commands).map((command, index) => {
      context.input.heldCommands = new Set([command, 'up']);
      context.input.lastPressed = say.keys.pressed.stick[DIRECTIONS[index % DIRECTIONS.length]];
      return page.view();
    });
    expect(pageFaults(...views)).toEqual([]);
  });

  test('the page that binds each action fits', () => {
    const views = ACTIONS.map((action) => bindScreen(testContext(), 'pad', action).view());
    expect(pageFaults(...views)).toEqual([]);
  });

  test.each([
    { device: 'keyboard', id: 'ArrowRight' },
    { device: 'pad', layout: 'standard', button: 0, fireButton: 0 },
    { device: 'pad', layout: 'standard', button: 1, fireButton: 0 },
    { device: 'pad', layout: 'A stick', button: 0, fireButton: null },
  ])('the reason not to bind %j fits', (press) => {
    const screen = bindScreen(testContext(), press.device, 'daily');
    screen.takePress(press);
    expect(screen.view().blocks.at(-1).tone).toBe('alert');
    expect(pageFaults(screen.view())).toEqual([]);
  });

  test.each(['xbox', 'sony', 'nintendo'])("the names of a %s pad's buttons fit", (padMake) => {
    const context = testContext();
    Object.assign(context.input, { device: 'pad', padMake });
    const page = visit(context, controlsScreen);
    page.choose(say.choices['pad-buttons'].label);
    expect(pageFaults(...withEachSelected(page))).toEqual([]);
  });
});
