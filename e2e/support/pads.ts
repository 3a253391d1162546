// The one fake in these tests: navigator.getGamepads.
import { button, dialling, keysForGuess, SHAPES } from '../../src-renderer/testing/pad-shapes';

function install() {
  if (window.fakePads) return;
  const fake = (window.fakePads = {
    slots: [null, null, null, null],
    polls: 0,
    effects: [],
    script: [],
    wasForRumble: false,
  });
  navigator.getGamepads = () => {
    fake.polls++;
    // A look for the motors is no poll, so the state that it brought on is still to be seen.
    if (!fake.wasForRumble) fake.script.shift()?.();
    fake.wasForRumble = false;
    return fake.slots;
  };
  fake.set = (index, { mapping, rest, id }, { axes = {}, buttons = [] }) => {
    fake.slots[index] = {
      index,
      id: id ?? `Test pad with ${rest.length} axes`,
      connected: true,
      mapping,
      axes: Object.assign([...rest], axes),
      buttons: Array.from({ length: 17 }, (_, n) => ({ pressed: buttons.includes(n) })),
      get vibrationActuator() {
        fake.wasForRumble = true;
        return mapping ? { playEffect: async (_, effect) => fake.effects.push(effect) } : null;
      },
    };
  };
}

export class FakePad {
  constructor(page, shape, index) {
    Object.assign(this, { page, shape, index });
  }

  /** Slot 0 stays null, as browsers leave it. */
  static async connect({ page }, name = 'standard d-pad', index = 1, changes = {}) {
    const pad = new FakePad(page, { ...SHAPES[name], ...changes }, index);
    await page.evaluate(install);
    await pad.set({});
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
    return pad;
  }

  set(state) {
    return this.page.evaluate(
      (args) => window.fakePads.set(...args),
      [this.index, this.shape, state],
    );
  }

  /** Shows each state to exactly one poll, so a slow machine cannot turn a tap into a hold. */
  async play(...states) {
    await this.page.evaluate(
      ([index, shape, all]) =>
        new Promise((done) => {
          const { script, set } = window.fakePads;
          const steps = [...all, null].map((state) => () => {
            if (state) set(index, shape, state);
            else setTimeout(done);
          });
          script.push(...steps);
        }),
      [this.index, this.shape, states],
    );
  }

  press = (key) => this.play(this.shape[key] ?? button(key), {});

  async openMenu() {
    await this.set(this.shape.Enter);
    await this.page.waitForSelector('main[data-screen=menu]');
    await this.play({});
  }

  async guess(digits) {
    for (const key of keysForGuess(digits)) await this.press(key);
  }

  dial(symbol, symbols = 6) {
    return this.play(dialling(symbol, symbols), {});
  }

  disconnect() {
    return this.page.evaluate((index) => (window.fakePads.slots[index] = null), this.index);
  }
}
