import { describe, expect, test } from 'vitest';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import { LAYOUTS } from '../../../src-shared/layouts';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { enclose } from '../../model/framebuffer';
import { Video } from '../../machines/video';
import { speakFrom } from '../../model/say';
import { promptText } from '../../model/text';
import { testContext } from '../../testing/context';
import { galleryOf } from '../../testing/gallery';
import { after, failOnClippedText, LATER } from '../../testing/views';
import { visit } from '../../testing/visit';
import { homeScreen } from '../home/home-screen';
import { PAGE_PROMPT_WIDTH } from '../page/page-controls';
import { boardScreen } from './board-screen';

describe.each(MACHINE_IDS)('the %s', (id) => {
  const machine = machineById(id);

  test('gets the same pixels by redrawing what changed as by drawing afresh', async () => {
    const video = new Video();
    const views = (await galleryOf(id)).filter(([name]) => /^(pad, )?classic/.test(name));
    expect(views.length).toBeGreaterThan(10);
    for (const [name, view] of views) {
      for (const now of [0, 50, 900, 960, LATER]) {
        const scene = { machine, view: { ...view, movedAt: 0 }, inputAt: 0, switchedAt: 0 };
        const [kept, fresh] = [video, new Video()].map((each) =>
          Buffer.from(each.fieldAt(scene, now).pixels.bytes),
        );
        expect(kept.equals(fresh), name).toBe(true);
      }
    }
  });

  test.each(LAYOUTS)(
    'reports only the pixels that a typed symbol changed, in the %s layout',
    (layout) => {
      const board = visit(testContext({ preferences: { machine: id, layout } }), boardScreen);
      const fieldOf = (video) =>
        video.fieldAt(
          { machine, view: board.view(), calm: true, inputAt: 0, switchedAt: 0 },
          LATER,
        );
      const video = new Video();
      fieldOf(video);
      expect(fieldOf(video).changed).toEqual([]);
      board.type('3');
      const { changed: areas, pixels } = fieldOf(video);
      const changed = areas.reduce(enclose);
      expect(changed.width).toBeLessThanOrEqual(40);
      expect(Buffer.from(pixels.bytes).equals(Buffer.from(fieldOf(new Video()).pixels.bytes))).toBe(
        true,
      );
    },
  );

  test.each(LAYOUTS.flatMap((layout) => LANGUAGE_IDS.map((language) => [layout, language])))(
    'has room for the longest names of rebound keys and buttons, in the %s layout in %s',
    async (layout, language) => {
      speakFrom(await loadCatalogue(language));
      failOnClippedText();
      const prompts = [];
      for (const [device, padLayout] of [
        ['keyboard', 'standard'],
        ['pad', 'standard'],
        ['pad', 'stick'],
      ]) {
        const context = testContext({
          preferences: {
            machine: id,
            layout,
            keys: { fire: 'BracketRight', erase: 'NumpadSubtract', menu: 'IntlBackslash' },
            pads: { standard: { fire: 200, erase: 255 }, stick: { erase: 255 } },
          },
        });
        Object.assign(context.input, { device, padLayout });
        const [board, page] = [boardScreen(context).view(), homeScreen(context).view()];
        for (const view of [board, page])
          expect(paint(machine, view, after(LATER)).leftOut ?? []).toEqual([]);
        prompts.push(...board.prompts.map(promptText));
        expect(page.prompt.length).toBeLessThanOrEqual(PAGE_PROMPT_WIDTH);
      }
      expect(prompts.filter((prompt) => prompt.length > 30)).toEqual([]);
    },
  );
});
