import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Sitting } from '../testing/sitting';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function dealt(mode, seed) {
  const sitting = await new Sitting().launch({ mode, seed });
  return JSON.stringify(sitting.board).normalize('NFC');
}

test.each(['classic', 'boards', 'puzzle', 'run'])(
  'a seed deals the same %s game composed or decomposed, and another without its accents',
  async (mode) => {
    const composed = await dealt(mode, 'año żółć');
    expect(await dealt(mode, 'año żółć'.normalize('NFD'))).toBe(composed);
    expect(await dealt(mode, 'ano zolc')).not.toBe(composed);
  },
);
