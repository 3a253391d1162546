import { describe, expect, test } from 'vitest';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { range } from '../../src-shared/numbers';
import { gameOf } from '../../src-shared/testing/games';
import { endOf } from '../model/cue';
import { after, LATER, viewOf } from '../testing/views';
import { machineById } from '.';
import { font as atariFont } from './atari/display';
import { paint } from './machine';
import { font as spectrumFont } from './spectrum/print';

describe.each(MACHINE_IDS)('the %s', (id) => {
  const machine = machineById(id);

  test('has room in the Original layout at every stage, with each slot clickable', () => {
    for (const rows of [...range(11).map((count) => Array(count).fill('1355')), ['1234']]) {
      const view = {
        ...viewOf(gameOf('1234', rows), undefined, id),
        warning: 'Not saving: folder is read-only',
      };
      const slots = paint(machine, view, after(LATER)).hotspots.filter(
        ({ intent }) => intent.kind === 'slot',
      );
      expect(slots).toHaveLength(view.entry ? 4 : 0);
    }
  });

  test.each([1, 2, 3])(
    'has a longer tune for a triumph of %i than for a lesser one, or for none',
    (triumph) => {
      const lengthOf = (cue) =>
        endOf(machine.notesFor({ kind: 'marks', score: { exact: 4, near: 0 }, pegs: 4, ...cue }));
      const lesser = triumph > 1 ? { status: 'won', triumph: triumph - 1 } : { status: 'playing' };
      expect(lengthOf({ status: 'won', triumph })).toBeGreaterThan(lengthOf(lesser) + 300);
    },
  );

  test('boots in at most four seconds, sound included', () => {
    expect(machine.bootMs).toBeLessThanOrEqual(4000);
    expect(endOf(machine.notesFor({ kind: 'boot' }))).toBeLessThanOrEqual(machine.bootMs);
  });
});

test.each([
  ['Spectrum', spectrumFont],
  ['Atari', atariFont],
])('the %s font has a different glyph for each printable character', (_, font) => {
  const glyphs = range(95).map((code) => font(String.fromCharCode(32 + code)).join());
  expect(new Set(glyphs).size).toBe(95);
  expect([...'èŠĐø'].map(font)).toEqual([...'eSDo'].map(font));
  expect([...'ÆŒÞẞ'].map(font)).not.toContainEqual(font('?'));
  expect(font('語')).toEqual(font('?'));
});
