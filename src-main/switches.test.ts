import { expect, test } from 'vitest';
import { darkenGtkTheme, setSwitches } from './switches';

function switchesIn(env, given = {}) {
  const switches = { ...given };
  const getSwitchValue = (name) => switches[name] ?? '';
  setSwitches(
    { getSwitchValue, appendSwitch: (name, value = '') => (switches[name] = value) },
    env,
  );
  return switches;
}

test.each([
  [':/steam/ubuntu12_32/gameoverlayrenderer.so:/steam/ubuntu12_64/gameoverlayrenderer.so', true],
  ['libgamemodeauto.so.0', false],
  [undefined, false],
])("with LD_PRELOAD=%s the GPU's sandbox is off: %s", (LD_PRELOAD, isOff) => {
  expect('disable-gpu-sandbox' in switchesIn({ LD_PRELOAD })).toBe(isOff);
});

test("the player's own features are kept", () => {
  expect(switchesIn({}, { 'enable-features': 'Vulkan' })['enable-features']).toMatch(/^Vulkan,./);
});

test.each([
  [undefined, 'Adwaita:dark'],
  ['Yaru', 'Adwaita:dark'],
  ['Yaru-dark', 'Yaru-dark'],
  ['HighContrast', 'HighContrast'],
])('under the GTK theme %s the window opens in %s', (GTK_THEME, expected) => {
  const env = { GTK_THEME };
  darkenGtkTheme(env);
  expect(env.GTK_THEME).toBe(expected);
});
