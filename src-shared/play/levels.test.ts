import { describe, expect, test } from 'vitest';
import { examplePages } from '../course/example';
import { isAboutAsking, LEVELS, TAPES, techniquesUpTo } from '../course/levels';
import { dodgeOf } from '../engine/adversary';
import { evidenceOf, marksFor, rowsOf, statusOf } from '../engine/board';
import { playGuess } from '../engine/moves';
import { starsOf } from '../games/level';
import { holds, noFacts } from '../reasoning/facts';
import { allSteps, caseOf, stepsFrom, techniquesAmong } from '../reasoning/steps';
import { TECHNIQUE_IDS } from '../reasoning/technique';
import { trueFacts } from '../reasoning/truth';
import { corneringGuess } from '../solver/appraisal';
import { dealt, throughStorage } from '../testing/games';
import { Player } from '../testing/player';
import { passLevel } from '../testing/pupil';
import { allCodes, codesThatFit } from '../testing/rows';

const deviousAnswer = (evidence, guess) =>
  marksFor(evidence.rules, dodgeOf(evidence, guess), guess);
const guessWithin = (board, tries) => corneringGuess(evidenceOf({ ...board, tries }));
const LAST_TAPE_WITHOUT_SUPPOSING = 4;
const gameOf = ({ id }) => dealt({ mode: 'course', level: id });
const each = (isWanted) => LEVELS.filter(isWanted).map((level) => [level.id, level]);
/** These teach how to guess under a lock, and no technique. */
const isLockedQuestion = (level) => isAgainstDevious(level) && level.rules.locks.length > 0;
const isAgainstDevious = ({ task }) => task === 'ask' || task === 'par';

/** Whether the techniques of the tapes up to this one strike every cell that the rows rule out. */
function strikesAll(rules, rows, tapeNumber) {
  const aCase = caseOf(rules, rows, techniquesAmong(techniquesUpTo(tapeNumber)));
  const known = [...stepsFrom(aCase, noFacts(rules))].at(-1)?.known ?? noFacts(rules);
  return known.open.join() === aCase.truth.open.join();
}

/** Whether par is kept with no thought for the question, and `isClear` holds at each row on the way. */
function anyFittingCodeWillDo(rules, rows, guesses, isClear = () => true) {
  const fitting = codesThatFit(rules, rows);
  if (guesses === 0 || !isClear(rows)) return false;
  const after = (guess) => [...rows, { guess, ...deviousAnswer({ rules, rows }, guess) }];
  return (
    fitting.length === 1 ||
    fitting.every((guess) => anyFittingCodeWillDo(rules, after(guess), guesses - 1, isClear))
  );
}

test('there are seven tapes of eight named levels, of at least two kinds to a tape and all kinds in all', () => {
  expect(TAPES.map(({ levels }) => levels.length)).toEqual(Array(7).fill(8));
  expect(new Set(LEVELS.map(({ key }) => key)).size).toBe(56);
  expect(new Set(LEVELS.map(({ task }) => task)).size).toBe(5);
  for (const { levels } of TAPES)
    expect(new Set(levels.map(({ task }) => task)).size).toBeGreaterThan(1);
});

test('each named technique is taught by exactly one tape', () => {
  const named = TECHNIQUE_IDS.filter((id) => id !== 'search');
  expect(TAPES.flatMap(({ techniques }) => techniques).sort()).toEqual(named.sort());
});

test.each(each(() => true))(
  '%s is played to three stars, and can be stored at every step',
  (_, level) => {
    const player = passLevel(new Player(gameOf(level)));
    expect(statusOf(player.board)).toBe('won');
    expect(starsOf(player.game)).toBe(3);
    for (const { saved } of [...player.eventsOf('changed'), ...player.eventsOf('ended')])
      expect(throughStorage(saved)).toEqual(saved);
  },
);

test.each(
  each((level) => level.task !== 'learn' && !isAboutAsking(level.tape) && !isLockedQuestion(level)),
)("%s needs its tape's techniques, and no later ones", (_, level) => {
  const { rules, tape } = level;
  const { board } = gameOf(level);
  const needsClash = allSteps(rules, rowsOf(board)).some(({ technique }) => technique === 'clash');
  // Under a lock, an earlier technique may reach the same by supposing, so only the plain ones are tried.
  const earlier = rules.locks.length > 0 ? LAST_TAPE_WITHOUT_SUPPOSING : tape.number - 1;
  expect(strikesAll(rules, rowsOf(board), earlier) && !needsClash).toBe(false);
  expect(strikesAll(rules, rowsOf(board), tape.number)).toBe(true);
  if (level.task === 'find') expect(codesThatFit(rules, rowsOf(board))).toHaveLength(1);
  if (!isAgainstDevious(level)) return;
  const isClear = (rows) => strikesAll(rules, rows, tape.number);
  expect(anyFittingCodeWillDo(rules, rowsOf(board), board.tries, isClear)).toBe(true);
});

test.each(each(({ tape }) => isAboutAsking(tape)))('%s needs a chosen question', (_, level) => {
  const { board } = gameOf(level);
  expect(strikesAll(level.rules, rowsOf(board), level.tape.number)).toBe(true);
  expect(anyFittingCodeWillDo(level.rules, rowsOf(board), board.tries)).toBe(false);
});

test.each(each(isAgainstDevious))('the par of %s is the fewest guesses that win', (_, level) => {
  const { board } = gameOf(level);
  expect(guessWithin(board, board.tries)).not.toBeNull();
  expect(guessWithin(board, board.tries - 1)).toBeNull();
});

test.each(each((level) => isAgainstDevious(level) && level.rules.pegs === 3))(
  'the search for par agrees with trying every guess, from %s',
  (_, level) => {
    const canWin = (board, guesses) =>
      guesses > 0 &&
      allCodes(level.rules).some((guess) => {
        const played = playGuess(board, guess);
        return played.ok && (statusOf(played.value) === 'won' || canWin(played.value, guesses - 1));
      });
    const { board } = gameOf(level);
    for (const guesses of [1, 2])
      expect(guessWithin(board, guesses) !== null).toBe(canWin(board, guesses));
  },
);

test("the first level's leads say what their marks are, and leave one code", () => {
  const { rules, secret, leads } = LEVELS[0];
  const { board } = new Player(gameOf(LEVELS[0])).enter(...leads.slice(0, -1));
  expect(rowsOf(board).map(({ exact, near }) => ({ exact, near }))).toEqual([
    { exact: 0, near: 0 },
    { exact: 0, near: 1 },
    { exact: 1, near: 0 },
  ]);
  expect(codesThatFit(rules, rowsOf(board)).map((code) => code.join(''))).toEqual([secret]);
});

describe.each(TAPES)('the example of $id', (tape) => {
  test('notes only what the rows on the board prove', () => {
    const pages = examplePages(tape);
    for (const { rows, facts } of pages) {
      const truth = trueFacts(tape.example.rules, rows);
      expect(facts.filter((fact) => !holds(truth, fact))).toEqual([]);
    }
    expect(pages.flatMap(({ facts }) => facts).length).toBeGreaterThan(0);
    expect(pages.at(-1).rows).toHaveLength(tape.example.rows.length);
  });
});
