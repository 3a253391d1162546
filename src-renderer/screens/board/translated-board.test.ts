// A translation may be longer than the English, but must not cost the player a tip, a label or the originals' words.
import { describe, expect, test } from 'vitest';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { MODES } from '../../../src-shared/mode-ids';
import { dealt } from '../../../src-shared/testing/games';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { say, speakFrom } from '../../model/say';
import { promptText } from '../../model/text';
import { boardOf, BOARDS, DEVICES, LARGEST, missedGame, won } from '../../testing/gallery';
import { after, failOnClippedText, LATER } from '../../testing/views';
import { paintedLines, wordFaults } from '../../testing/word-faults';
import { gameInPlay } from '../context';
import { controlsOf } from '../control-names';
import { pagePrompt } from '../page/page-controls';
import { guideOf } from './board-guide';
import { boardCard } from './card-view';

const ORIGINAL = { layout: 'original' };
const classic = (misses) => missedGame(CLASSIC_RULES, misses, 'classic');
const painted = (machine, view, ms = LATER) => paint(machineById(machine), view, after(ms));
const EVERY_DEVICE = [
  ...Object.values(DEVICES),
  ...['xbox', 'nintendo'].map((padMake) => ({ device: 'pad', padMake })),
];

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  const speak = async () => speakFrom(await loadCatalogue(language));

  test.each(MACHINE_IDS)(
    'each line of tips on the %s has as many as in English',
    async (machine) => {
      const tipCounts = () =>
        EVERY_DEVICE.map((input) => {
          const { context, view } = boardOf(classic(1), machine, input, ORIGINAL);
          const onPage = pagePrompt(controlsOf(context), { items: [{ choose() {} }] }, 0);
          return [...view().prompts.map(promptText), onPage].map((line) => line.split('  ').length);
        });
      const inEnglish = tipCounts();
      await speak();
      expect(tipCounts()).toEqual(inEnglish);
    },
  );

  test.each(MACHINE_IDS)(
    'Notes on the %s has its label wherever it has in English',
    async (machine) => {
      const labelled = () =>
        [BOARDS.easy, BOARDS.classic].flatMap((rules) =>
          [0, 3].map((misses) =>
            paintedLines(
              painted(machine, boardOf(missedGame(rules, misses), machine).view()),
            ).includes(say.prompts.commands.notes),
          ),
        );
      const inEnglish = labelled();
      await speak();
      expect(labelled()).toEqual(inEnglish);
    },
  );

  test("the Spectrum's Original board has room for a newcomer's offer, and for every way on", async () => {
    await speak();
    failOnClippedText();
    const offers = EVERY_DEVICE.map((input) =>
      boardOf(classic(0), 'spectrum', input, { ...ORIGINAL, offersCourse: true }).view(),
    );
    const end = boardOf(won(classic(9)), 'spectrum', {}, ORIGINAL).view();
    const endings = ['play-again', 'own-game', 'next-mistake'].map((id) => ({
      ...end,
      choices: end.choices.with(0, say.choices[id].label),
    }));
    expect(offers[0].aside).toContain(say.prompts.offer.shortWords);
    expect(
      [...offers, ...endings].flatMap((view) => wordFaults(view, painted('spectrum', view))),
    ).toEqual([]);
  });

  test('the originals keep their titles and their keys, and the machines what they print', async () => {
    const shown = () => {
      const view = (machine) => boardOf(won(classic(3)), machine, {}, ORIGINAL).view();
      const [spectrum, atari] = [
        painted('spectrum', view('spectrum')),
        painted('atari', view('atari')),
      ];
      const boot = (machine, ms) => painted(machine, { kind: 'boot' }, ms);
      return {
        titles: [spectrum.cells[0], atari.rows[0]],
        keys: view('spectrum').prompts.map((prompt) => promptText(prompt)[0]),
        boots: [boot('spectrum', 2000).cells[1], paintedLines(boot('atari', 2000))],
      };
    };
    const inEnglish = shown();
    await speak();
    expect(shown()).toEqual(inEnglish);
    expect(inEnglish.keys).toEqual(['P', 'X']);
  });

  test.each(MACHINE_IDS)('the narrowest result on the %s holds any luck', async (machine) => {
    await speak();
    const view = boardOf(won(missedGame(LARGEST, 3)), machine).view();
    const facts = Object.values(say.results.luck).map((luck) => [say.results.facts.luck, luck]);
    const { leftOut, figures } = painted(machine, { ...view, result: { ...view.result, facts } });
    expect(leftOut).toEqual([]);
    expect(figures.map(({ name }) => name)).toEqual(expect.arrayContaining(facts.flat()));
  });

  test("the card's two columns, which cannot wrap, stay narrow", async () => {
    const MOST_CHARACTERS = 29;
    await speak();
    const longest = (words) => words.toSorted((a, b) => b.length - a.length)[0];
    const widths = [won(classic(3)), ...MODES.map((mode) => dealt({ mode }))].flatMap((game) =>
      EVERY_DEVICE.flatMap((input) => {
        const { context } = boardOf(game, 'spectrum', input);
        return [false, true].map((isInNotes) => {
          const { controls } = boardCard(context, gameInPlay(context), guideOf(context), isInNotes);
          return [0, 1].map((column) => longest(controls.map((line) => line[column]))).join('');
        });
      }),
    );
    expect([...new Set(widths)].filter(({ length }) => length > MOST_CHARACTERS)).toEqual([]);
  });
});
