// The one fake in these tests: navigator.getGamepads.

const RESTING_HAT = 1.2857;
const direction = (up, down, left, right) => ({
  ArrowUp: up,
  ArrowDown: down,
  ArrowLeft: left,
  ArrowRight: right,
});
const onAxes = (x, y) =>
  direction(
    { axes: { [y]: -1 } },
    { axes: { [y]: 1 } },
    { axes: { [x]: -1 } },
    { axes: { [x]: 1 } },
  );
const button = (index) => ({ buttons: [index] });
const hat = (value) => ({ axes: { 9: value } });

/** Each shape's resting state, and what it holds for the four directions and fire. */
export const SHAPES = {
  'standard d-pad': {
    mapping: 'standard',
    rest: [0, 0, 0, 0],
    ...direction(...[12, 13, 14, 15].map(button)),
    Enter: button(0),
  },
  'standard stick': {
    mapping: 'standard',
    rest: [0.1, -0.1, 0, 0],
    ...onAxes(0, 1),
    Enter: button(0),
  },
  'one-button stick on axes 0 and 1': {
    mapping: '',
    rest: [0, 0],
    ...onAxes(0, 1),
    Enter: button(0),
  },
  'pad on axes 6 and 7, with triggers': {
    mapping: '',
    rest: [0, 0, -1, 0, 0, -1, 0, 0],
    ...onAxes(6, 7),
    Enter: button(1),
  },
  'pad on axes 5 and 6': {
    mapping: '',
    rest: [0, 0, 0, 0, 0, 0, 0],
    ...onAxes(5, 6),
    Enter: button(2),
  },
  'arcade stick on a hat': {
    mapping: '',
    rest: [0, 0, 0, -1, -1, 0, 0, 0, 0, RESTING_HAT],
    ...direction(...[-1, 1 / 7, 5 / 7, -3 / 7].map(hat)),
    Enter: button(2),
  },
};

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
  /** The slots of other pads that repeat what this one does a poll later, as Steam's do. */
  mirrors = [];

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
      ([index, mirrors, shape, all]) =>
        new Promise((done) => {
          const { script, set } = window.fakePads;
          const steps = [...all, null].map((state, step) => () => {
            if (step > 0) for (const mirror of mirrors) set(mirror, shape, all[step - 1]);
            if (state) set(index, shape, state);
            else setTimeout(done);
          });
          script.push(...steps);
        }),
      [this.index, this.mirrors, this.shape, states],
    );
  }

  press = (key) => this.play(this.shape[key] ?? button(key), {});

  async openMenu() {
    await this.set(this.shape.Enter);
    await this.page.waitForSelector('main[data-screen=menu]');
    await this.play({});
  }

  /** Sets an empty row with the stick, by the shorter way round, and fires. */
  async guess(digits) {
    for (const [slot, digit] of [...digits].map(Number).entries()) {
      if (slot > 0) await this.press('ArrowRight');
      const [key, count] = digit <= 3 ? ['ArrowUp', digit] : ['ArrowDown', 7 - digit];
      for (let step = 0; step < count; step++) await this.press(key);
    }
    await this.press('Enter');
  }

  /** One push of the right stick towards a symbol, and its release. */
  dial(symbol, symbols = 6) {
    const angle = (2 * Math.PI * (symbol - 1)) / symbols;
    return this.play({ axes: { 2: Math.sin(angle), 3: -Math.cos(angle) } }, {});
  }

  disconnect() {
    return this.page.evaluate((index) => (window.fakePads.slots[index] = null), this.index);
  }
}
