import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import { gameOf } from '../../src-shared/testing/games';
import { Player } from '../../src-shared/testing/player';
import { Sitting } from '../testing/sitting';
import { playing } from '../testing/tour/stop';
import SemanticBoard from './SemanticBoard.vue';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function captionOf(view) {
  const html = await renderToString(createSSRApp(SemanticBoard, { view, aloud: String }));
  return /aria-live="polite"[^>]*>([^<]*)/.exec(html)?.[1];
}

test.each(['6122', '6126'])("the suspects' caption waits for the marks of %s", async (row) => {
  const sitting = await new Sitting().launch();
  await playing(sitting, new Player(gameOf('6126', ['3344'])));
  await sitting.send('aids');
  await sitting.choose('Suspects');
  if (sitting.screen !== 'board') await sitting.send('menu');
  await sitting.type(row);
  const before = await captionOf(sitting.view);
  expect(before).toMatch(/\d/);
  sitting.app.dispatch({ kind: 'fire' }, 'keyboard');
  await sitting.pause(200);
  expect(await captionOf(sitting.view)).toBe(before);
  await sitting.pause();
  expect(await captionOf(sitting.view)).not.toBe(before);
});
