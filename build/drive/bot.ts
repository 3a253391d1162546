// Plays any mode as fast as it can, through the semantic HTML and the keys.
import type { Page } from '@playwright/test';
import { codeFromText, codeToText } from '../../src-shared/engine/code';
import { fittingCodes } from '../../src-shared/engine/fitting';
import { CLASSIC_RULES } from '../../src-shared/engine/rules';
import { rowFromText, scoreGuess } from '../../src-shared/engine/score';
import { LOCK_IDS } from '../../src-shared/lock-ids';
import { towards } from '../bots/guessers';

/** What was on the screen once a frame had been drawn. */
export interface Sight {
  /** Unset while a page covers the board. */
  readonly status: string | undefined;
  readonly isContest: boolean;
  /** Each with the marks that it shows, as in "1122 2,0". */
  readonly rows: readonly string[];
  readonly locks: readonly string[];
  readonly slots: number;
  readonly symbols: number;
  readonly proposal: string | undefined;
  /** By their ids. */
  readonly choices: readonly string[];
}

/** Whatever leads to more play, best first. */
const ONWARD = [
  'play-again',
  'next-level',
  'next-safe',
  'next-turn',
  'next-round',
  'next',
  'door-1',
  'rematch',
  'final-score',
  'scoreboard',
  'done',
  'ready',
  'new-run',
  'start',
  'start-another',
];
/** The code that it has in mind when it marks a robot's guesses. */
const OWN_SECRET = codeFromText('6126');

export const look = (page: Page): Promise<Sight> =>
  page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const all = (selector: string): HTMLElement[] =>
      Array.from(document.querySelectorAll<HTMLElement>(selector));
    const board = all('[data-status]')[0]?.dataset;
    const slots = all('[role=spinbutton]');
    return {
      status: board?.status,
      isContest: (board?.safe ?? board?.seat) !== undefined,
      rows: all('[data-guess]').map(({ dataset: { guess, exact, near, order } }) =>
        [guess, [exact, near, order].filter(Boolean).join()].join(' ').trim(),
      ),
      locks: board?.lock?.split(' ') ?? [],
      slots: slots.length,
      symbols: Number(slots[0]?.ariaValueMax),
      proposal: all('[data-proposal]')[0]?.dataset.proposal,
      choices: all('[role=menuitem]').map((item) => item.dataset.choice ?? ''),
    };
  });

function marksFor(proposal: string): string {
  const { exact, near } = scoreGuess(OWN_SECRET, codeFromText(proposal));
  return '1'.repeat(exact) + '2'.repeat(near);
}

/** A board without repeats may refuse it, and is then offered another. */
function fittingGuess(sight: Sight, roll: (count: number) => number): string {
  const locks = LOCK_IDS.filter((lock) => sight.locks.includes(lock));
  const rules = { ...CLASSIC_RULES, pegs: sight.slots, symbols: sight.symbols, locks };
  const rows = sight.rows.map((row) =>
    row.includes(' ') ? rowFromText(row) : { guess: codeFromText(row) },
  );
  const fitting = fittingCodes({ rules, rows });
  return codeToText(towards({ rules, rows }, fitting, (codes) => codes[roll(codes.length)] ?? 0));
}

/** Enters a row, or takes the choice that leads on. */
export async function makeMove(
  page: Page,
  sight: Sight,
  roll: (count: number) => number,
): Promise<void> {
  const { choices, slots, proposal } = sight;
  if (choices.length > 0) {
    const indices = ONWARD.map((id) => choices.indexOf(id));
    const index = indices.find((each) => each >= 0) ?? 0;
    await page.getByRole('menuitem').nth(index).dispatchEvent('click');
  } else if (slots > 0) {
    const digits = proposal ? marksFor(proposal) : fittingGuess(sight, roll);
    const keys = [
      ...Array<string>(slots).fill('Backspace'),
      ...Array.from(digits, (digit) => `Digit${digit}`),
      'Enter',
    ];
    await page.evaluate((codes) => {
      for (const code of codes) {
        for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
      }
    }, keys);
  }
}
