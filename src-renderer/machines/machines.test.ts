import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeToText } from '../../src-shared/engine/code';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { range } from '../../src-shared/numbers';
import { anyRulesWithCodes, SEEDED } from '../../src-shared/testing/arbitraries';
import { gameOf } from '../../src-shared/testing/games';
import { endOf } from '../model/cue';
import { Framebuffer } from '../model/framebuffer';
import { promptText } from '../model/text';
import { testContext } from '../testing/context';
import { after, boardAndMenu, LATER, viewOf } from '../testing/views';
import { machineById } from '.';
import { font as atariFont } from './atari/display';
import { drawScan } from './display/scan';
import { paint } from './machine';
import { font as spectrumFont } from './spectrum/print';

describe.each(MACHINE_IDS)('the %s', (id) => {
  const machine = machineById(id);

  test('has room for every legal board at every stage, with each slot clickable', () => {
    const property = fc.property(anyRulesWithCodes(2), fc.nat(20), ({ rules, codes }, played) => {
      const [secret, guess] = codes.map(codeToText);
      const rows = secret === guess ? [guess] : Array(Math.min(played, rules.tries)).fill(guess);
      const view = viewOf(gameOf(secret, rows, { rules }), undefined, id);
      const { hotspots } = paint(
        machine,
        { ...view, warning: 'Not saving: folder is read-only' },
        after(LATER),
      );
      const slots = hotspots.filter(({ intent }) => intent.kind === 'slot');
      expect(slots).toHaveLength(view.entry ? rules.pegs : 0);
    });
    fc.assert(property, SEEDED);
  });

  test('redraws only what changed, and gets the same pixels as a full drawing', () => {
    const board = (rows, draft) => viewOf(gameOf('1234', rows), draft, id);
    const views = [
      board([]),
      board([], { slots: [3, 0, 0, 0], cursor: 1 }),
      { kind: 'boot' },
      ...range(11).map((rows) => board(Array(rows).fill('1355'))),
      boardAndMenu(testContext())[1],
      board(['1234']),
    ];
    const pictures = views.flatMap((view) =>
      [LATER, 1400, 2500].map((ms) => paint(machine, view, after(ms))),
    );
    const kept = new Framebuffer(pictures[0].raster);
    const areas = pictures.map((picture, index) => {
      const area = drawScan(kept, picture.scan(), pictures[index - 1]?.scan());
      const fresh = new Framebuffer(picture.raster);
      drawScan(fresh, picture.scan());
      expect(Buffer.from(kept.bytes).equals(Buffer.from(fresh.bytes))).toBe(true);
      return area;
    });
    expect(areas[3].width).toBeLessThanOrEqual(32);
  });

  test('has room for the longest names of rebound keys and buttons', () => {
    const prompts = [];
    for (const [device, layout] of [
      ['keyboard', 'standard'],
      ['pad', 'standard'],
      ['pad', 'stick'],
    ]) {
      const context = testContext({
        preferences: {
          machine: id,
          keys: { fire: 'BracketRight', erase: 'NumpadSubtract', menu: 'IntlBackslash' },
          pads: { standard: { fire: 200, erase: 255 }, stick: { erase: 255 } },
        },
      });
      Object.assign(context.input, { device, padLayout: layout });
      const [board, page] = boardAndMenu(context);
      for (const view of [board, page]) paint(machine, view, after(LATER));
      prompts.push(...board.prompts.map(promptText), page.prompt);
    }
    expect(prompts.filter((prompt) => prompt.length > 30)).toEqual([]);
  });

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
  expect(font('é')).toEqual(font('e'));
  expect(font('語')).toEqual(font('?'));
});
