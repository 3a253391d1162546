import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import { LANGUAGE_IDS } from '../../src-shared/languages';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { Sheet } from '../machines/large/sheet';
import { paint } from '../machines/machine';
import SemanticView from '../semantic/SemanticView.vue';
import { arriveAt, STOP_NAMES } from '../testing/tour';
import { after, LATER } from '../testing/views';

/** What is the same in every language. Initials and game codes are in capitals, and are not looked at. */
const NAMES = new Set(
  `Codebreaker Cabinet GozMind Spectrum Atari Ryan Collins Barlow Jeremy Tribby Michroma Vernon Adams
  Esc Start Select English Español Polski`.split(/\s+/),
);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** All that a player is shown or told just now, and all that a script reads. */
async function shownBy(sitting) {
  const { view, app } = sitting;
  const machine = app.stores.preferences.machine;
  const html = await renderToString(
    createSSRApp(SemanticView, {
      viewOf: () => view,
      gameId: '',
      announcement: app.stores.feedback.announcement,
      symbolNames: machine.symbolNames,
    }),
  );
  const picture = view.kind === 'off' ? null : paint(machine, view, after(LATER));
  const figures = picture instanceof Sheet ? picture.figures : [];
  return {
    painted: figures.filter(({ kind }) => kind === 'words').map(({ name }) => name),
    card: JSON.stringify({ ...app.card.value, marks: undefined }).replace(/"\w+":/g, ''),
    spoken: html
      .replace(/<div[^>]*role="status".*?<\/div>/s, '')
      .replace(/<[^>]*?(?:aria-(?:label|valuetext|description)="([^"]*)"[^>]*)?>/g, ' $1 ')
      .replace(/&\w+;/g, ' '),
    forScripts: html.match(/ data-(?!v-)[\w-]+(="[^"]*")?/g),
  };
}

/** A path, or the name of a saved file. */
const FILE_NAMES = /\S*\/home\/\S+|\S+\.jsonl?\b/g;

const wordsIn = ({ painted, card, spoken }) =>
  new Set(
    [...painted, card, spoken]
      .join(' ')
      .replace(FILE_NAMES, '')
      .match(/\p{L}\p{Ll}{2}\p{L}*/gu),
  );

describe.each(STOP_NAMES)('%s', (stop) => {
  const machine = MACHINE_IDS[STOP_NAMES.indexOf(stop) % MACHINE_IDS.length];

  test('is translated, changes language at once, and is the same to a script', async () => {
    const shown = [];
    for (const language of LANGUAGE_IDS)
      shown.push(await shownBy(await arriveAt(stop, machine, language)));
    const untranslated = shown
      .map(wordsIn)
      .reduce((common, words) => new Set([...common].filter((word) => words.has(word))));
    expect.soft([...untranslated].filter((word) => !NAMES.has(word))).toEqual([]);
    for (const { forScripts } of shown) expect.soft(forScripts).toEqual(shown[0].forScripts);

    const sitting = await arriveAt(stop, machine, LANGUAGE_IDS[0]);
    await shownBy(sitting);
    await sitting.app.stores.language.show(LANGUAGE_IDS.at(-1));
    expect(await shownBy(sitting)).toEqual(shown.at(-1));
  });
});
