// Every level, example and page of the course has room for its words, in every language and on both machines.
import { beforeEach, describe, expect, test } from 'vitest';
import { LEVEL_IDS, LEVELS, TAPES } from '../../../src-shared/course/levels';
import { statusOf } from '../../../src-shared/engine/board';
import { codeToText } from '../../../src-shared/engine/code';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import { dealt } from '../../../src-shared/testing/games';
import { rightAnswer, wrongAnswer } from '../../../src-shared/testing/pupil';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { say, speakFrom } from '../../model/say';
import { testContext } from '../../testing/context';
import { EVERY_PAIR } from '../../testing/every-pair';
import { boardOf, DEVICES } from '../../testing/gallery';
import { layoutFaults, pictureFaults } from '../../testing/picture-faults';
import { wordFaults } from '../../testing/word-faults';
import { after, LATER } from '../../testing/views';
import { visit } from '../../testing/visit';
import { boardScreen } from '../board/board-screen';
import { homeScreen } from '../home/home-screen';
import { courseScreen } from './course-screen';
import { exampleScreen } from './example-screen';
import { prizeScreen, tapeScreen } from './tape-screen';

const ALL_STARS = Object.fromEntries(LEVEL_IDS.map((id) => [id, { stars: 3 }]));

const lettersOf = (words) => words.replace(/\P{L}/gu, '');

/** A painter may pass over a goal or a tip that it has no room for, and count that no fault. */
function unsaid({ goal, task }, { figures }) {
  const painted = lettersOf(
    figures.map(({ kind, name }) => (kind === 'words' ? name : '')).join(''),
  );
  return [goal, task.tip]
    .filter((words) => !painted.includes(lettersOf(words)))
    .map((words) => `"${words}" is left out`);
}

describe.each(EVERY_PAIR)('in %s on the %s', (language, machine) => {
  beforeEach(async () => speakFrom(await loadCatalogue(language)));

  const pictureOf = (view) => paint(machineById(machine), view, after(LATER));
  const faultsOf = (view) => pictureFaults(machine, pictureOf(view));
  const gameOf = ({ id }) => dealt({ mode: 'course', level: id });

  test.each(Object.keys(DEVICES))(
    'every level opens whole with a %s, and says what to press',
    (device) => {
      const faults = LEVELS.flatMap((level) => {
        const view = boardOf(gameOf(level), machine, DEVICES[device]).view();
        const picture = pictureOf(view);
        const isPrompted = wordFaults(view, picture).length === 0 && view.prompts.length > 0;
        return [
          ...layoutFaults(picture),
          ...unsaid(view, picture),
          ...(isPrompted ? [] : ['no prompt']),
        ].map((fault) => `${level.id}: ${fault}`);
      });
      expect(faults).toEqual([]);
    },
  );

  test.each(TAPES)('each step of the levels of $id is shown whole, and each objection', (tape) => {
    const faults = [];
    // Colours are slow to check, so the languages share the tapes out.
    const checksColours = LANGUAGE_IDS[tape.number % LANGUAGE_IDS.length] === language;
    for (const level of LEVELS.filter((each) => each.tape === tape)) {
      const { context, send, type, view } = boardOf(gameOf(level), machine);
      const saved = () => context.play.state.active.saved;
      function give({ cell, guess }) {
        context.time.now += LATER;
        if (cell) send({ kind: 'note', ...cell });
        else type(codeToText(guess));
        if (guess) send({ kind: 'fire' });
        context.solver.finish();
        const found =
          !checksColours || (cell && view().status === 'playing')
            ? layoutFaults(pictureOf(view()))
            : faultsOf(view());
        faults.push(...found.map((fault) => `${level.id}: ${fault}`));
      }
      while (level.task !== 'learn' && !view().hint) give(wrongAnswer(saved()));
      send({ kind: 'erase' });
      while (statusOf(saved().game.board) === 'playing') give(rightAnswer(saved()));
    }
    expect(faults).toEqual([]);
  });

  test.each(TAPES)('the pages of $id are shown whole, and its example keeps its notes', (tape) => {
    for (const standing of [{}, { [`${tape.number}-1`]: { stars: 1 } }, ALL_STARS]) {
      const context = testContext({ game: gameOf(LEVELS[2]), preferences: { machine } });
      context.course.standing = standing;
      for (const screenOf of [homeScreen, courseScreen, tapeScreen]) {
        const screen = screenOf(context, tape);
        expect(faultsOf(screen.view())).toEqual([]);
        for (const index of screen.view().items.keys()) {
          screen.handle({ kind: 'select', index });
          expect(layoutFaults(pictureOf(screen.view()))).toEqual([]);
        }
      }
    }
    const context = testContext({ preferences: { machine } });
    expect(
      faultsOf(prizeScreen(context, tape, () => ({ label: say.course.prize.nextLevel })).view()),
    ).toEqual([]);
    const example = exampleScreen(context, tape);
    for (const index of tape.example.steps.keys()) {
      const picture = pictureOf(example.view());
      expect(pictureFaults(machine, picture)).toEqual([]);
      expect(
        picture.figures.filter(({ name }) => ['open', 'struck', 'tick'].includes(name)).length,
        `page ${index}`,
      ).toBe(tape.example.rules.pegs * tape.example.rules.symbols);
      example.handle({ kind: 'fire' });
    }
  });

  test.each(Object.keys(DEVICES))(
    'the first level reads out any stray guess with a %s',
    (device) => {
      // No marks, a near one, both kinds, and both kinds when only the code is left to ask for.
      for (const guesses of ['121 222', '122', '331', '222 121 212 331']) {
        const { context, send, type, view } = boardOf(gameOf(LEVELS[0]), machine);
        for (const guess of guesses.split(' ')) {
          context.time.now += LATER;
          type(guess);
          send({ kind: 'fire' });
        }
        Object.assign(context.input, DEVICES[device]);
        const picture = pictureOf(view());
        expect([...layoutFaults(picture), ...unsaid(view(), picture)], guesses).toEqual([]);
      }
    },
  );

  test.each(Object.keys(DEVICES))("a newcomer's offer is shown whole with a %s", (device) => {
    const context = testContext({ preferences: { machine, offersCourse: true } });
    Object.assign(context.input, DEVICES[device]);
    const view = visit(context, boardScreen).view();
    expect(view.offer).not.toBeNull();
    expect(faultsOf(view)).toEqual([]);
  });
});
