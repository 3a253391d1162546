// The game is played by what Orca says, and by nothing else. No debugger is attached.
import { codeAt, codeFromText, codeToText } from '../../src-shared/engine/code';
import { fittingCodes } from '../../src-shared/engine/fitting';
import { CLASSIC_RULES } from '../../src-shared/engine/rules';
import { SEED } from '../support/test';
import { expect, test as onDesktop } from './support/desktop';
import { Orca } from './support/orca';

const test = onDesktop.extend({
  orca: async ({ desktop }, use) => use(await Orca.start(desktop)),
});

const digitsIn = (words) => words.match(/\d/g).join('');
const numberBefore = (word, words) => {
  const [, digit] = new RegExp(`(\\d) ${word}`).exec(words) ?? [];
  return digit && Number(digit);
};

/** Guesses a code that fits what it has heard, until it hears of a win. Gives the number of guesses. */
async function crack(orca, rules, playsItself = false) {
  const rows = [];
  for (;;) {
    const fitting = fittingCodes({ rules, rows });
    const guess = codeToText(codeAt(rules, fitting[fitting.length >> 1]));
    const keys = [...guess, ...(playsItself ? [] : ['Return'])];
    const [, code, marks] = await orca.press(
      keys,
      new RegExp(`Row ${rows.length + 1}: (.+?)\\. (.+?)\\.`),
    );
    expect(digitsIn(code)).toBe(guess);
    const [exact, near] = ['exact', 'near'].map((mark) => numberBefore(mark, marks));
    rows.push({ guess: codeFromText(guess), exact, near, order: /higher|lower/.exec(marks)?.[0] });
    if (exact === rules.pegs) return rows.length;
  }
}

test('a first launch leads from the boot to a win', async ({ desktop, orca }) => {
  desktop.profile.withSettings({ bootedMachines: [] });
  desktop.startGame(SEED);
  await orca.hear(/Find the code: 4 symbols.*right symbol, wrong slot.*1-6: type/);
  const guesses = await crack(orca, CLASSIC_RULES, true);
  await orca.hear(/You cracked it.*Play again/);
  expect(desktop.profile.games()[0].moves).toHaveLength(guesses);
  // Orca has not read the whole cabinet aloud.
  expect(orca.allSaid()).not.toMatch(/Volume|heading level/);
});

test('a hint gives its reason and then its answer, which the notes bear out', async ({
  desktop,
  orca,
}) => {
  desktop.startGame(SEED, '--machine=atari');
  await orca.hear(/1-6: type|Find the code/);
  await orca.press([...'3344', 'Return'], /0 exact, 0 near/);
  await orca.press(['h'], /No marks.*Row 1 has no marks/);
  const [, symbol] = await orca.press(['h'], /no (\d) \w+/);
  await orca.press(['Escape', 'n'], /1 exclamation in slot 1: open/);
  const down = Array(Number(symbol) - 1).fill('Down');
  await orca.press(down, new RegExp(`${symbol} \\w+ in slot 1: struck`));
});

test('two levels are passed by following their words', async ({ desktop, orca }) => {
  desktop.profile.withSettings({ offersCourse: true });
  desktop.startGame();
  await orca.hear(/New to this game.*Press L/);
  const NEXT_STEP = /[Tt]ry (\d \w+, \d \w+, \d \w+)/;
  let [, guess] = await orca.press(['l'], NEXT_STEP);
  for (let row = 1; row < 3; row++)
    [, guess] = await orca.press([...digitsIn(guess), 'Return'], NEXT_STEP);
  await orca.press([...digitsIn(guess), 'Return'], /that 1 blue. The ends are not 1 blue or 2 red/);
  await orca.press([...'313', 'Return'], /Passed, with 3 of 3 stars.*Next level.*Time/);

  await orca.press(['Return'], /Example dialog.*Next/);
  for (let page = 2; page <= 5; page++)
    await orca.press(['Down', 'Up', 'Return'], new RegExp(`${page}/5|Marks do not`));
  const [, row] = await orca.press(
    ['Down', 'Up', 'Return'],
    /none of these is in the code.*Row 1: (.+?)\. 0 exact, 0 near/,
  );
  const [first, second] = new Set(digitsIn(row));
  await orca.press([first], /3 cells to go/);
  await orca.press([second], /Passed, with 3 of 3 stars/);
});

const LOCK_NAMES = { exact: /Exact only/, hilo: /Hi or lo|Higher or lower/, strict: /Strict/ };

test("the Run's first floor is cracked, with a door and a tool", async ({ desktop, orca }) => {
  const ON_ARRIVAL = /Par \d.*Guesses left: \d+.*1-(\d): type/;
  async function crackSafe(pegs, briefing) {
    const locks = Object.keys(LOCK_NAMES).filter((lock) =>
      LOCK_NAMES[lock].test(briefing.input.replace(/Later:.*?Par/, '')),
    );
    await crack(orca, {
      ...CLASSIC_RULES,
      pegs: Number(pegs),
      symbols: Number(briefing[1]),
      locks,
    });
    await orca.hear(/Game over menu.*The (safe|boss)/);
  }
  desktop.startGame('--mode=run', SEED);
  const first = await orca.hear(ON_ARRIVAL);
  await crackSafe(numberBefore('symbols', first.input), first);

  await orca.press(['Return'], /Kit: Drill.*Prize: \w+/);
  const [, slots] = await orca.press(
    ['Down'],
    /(\d) slots, \d symbols, Exact only.*Only exact marks show/,
  );
  const second = await orca.press(['Return'], ON_ARRIVAL);
  await orca.press(['h'], /Drill: Use/);
  await orca.press(['Down', 'Up', 'Return'], /Slot: 1/);
  await orca.press(['Right'], /Slot: 2/);
  await orca.press(['Return'], /Use it/);
  await orca.press(['Return'], /[Ss]lot 2.* is \d \w+/);
  await crackSafe(slots, second);

  const [, bossSlots] = await orca.press(['Return'], /(\d) slots, \d symbols/);
  await crackSafe(bossSlots, await orca.press(['Down', 'Up', 'Return'], ON_ARRIVAL));
  await orca.press(['Return'], /Floor 2/);
});

test('a setting says its new value', async ({ desktop, orca }) => {
  desktop.startGame();
  await orca.hear(/1-6: type/);
  await orca.press(['ctrl+comma'], /Fullscreen: Off/);
  await orca.press(['Down', 'Down'], /Machine: Spectrum/);
  await orca.press(['Right'], /Machine: Atari/);
});

for (const mode of ['set-code', 'duel']) {
  test(`nothing is said of a code that is hidden in ${mode}`, async ({ desktop, orca }) => {
    desktop.startGame(`--mode=${mode}`);
    await orca.hear(/It stays hidden/);
    const before = orca.allSaid().length;
    await orca.press(['6'], /Slot 2: empty/);
    await orca.press(['Up', 'Up', 'Right'], /Slot 3: empty/);
    await orca.press(['5', '6'], /Slot 4: set/);
    // With the cursor on a button, a key still goes into the code.
    await orca.press(['Right'], /Set button/);
    await orca.press(['BackSpace', '5'], /Slot 4: set/);
    await orca.press(['h'], /Your code is covered.*Set it/);
    const said = orca
      .allSaid()
      .slice(before)
      .replaceAll(/Slot \d/g, '');
    expect(said).not.toMatch(/\d|\bred|cyan|yellow/);
    await orca.press(['Down', 'Up', 'Return'], /Hand over/);
    expect(orca.allSaid()).not.toMatch(/\d (red|cyan|yellow)/);
  });
}
