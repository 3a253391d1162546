import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import { LANGUAGE_IDS, LANGUAGES } from '../../src-shared/languages';
import { arriveAt } from '../testing/tour';
import SemanticPage from './SemanticPage.vue';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("each language's name in Settings is marked as being in that language", async () => {
  const sitting = await arriveAt('Settings', 'spectrum');
  const index = sitting.view.items.findIndex(({ id }) => id === 'language');
  for (const language of LANGUAGE_IDS) {
    sitting.app.dispatch({ kind: 'adjust', index, step: 1 });
    await vi.waitFor(async () => {
      const page = createSSRApp(SemanticPage, { view: sitting.view, aloud: String });
      expect(await renderToString(page)).toContain(
        `: <span lang="${language}">${LANGUAGES[language].name}</span>`,
      );
    });
  }
});
