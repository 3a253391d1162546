// The chance of winning in the tries that are left comes first, in hints and in grades.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../course/levels';
import { evidenceOf, rewound } from '../engine/board';
import { playsAsClassic } from '../engine/locks';
import { playGuess } from '../engine/moves';
import { codeToText, sameCode } from '../engine/code';
import { evidenceBefore } from '../engine/fitting';
import { CLASSIC_RULES, VARIANT_RULES } from '../engine/rules';
import { rowToText, scoredRow, scoreGuess } from '../engine/score';
import { packScore } from '../engine/space';
import { groupedBy } from '../lists';
import { sum } from '../numbers';
import { factsBetween, noFacts } from '../reasoning/facts';
import { trueFacts } from '../reasoning/truth';
import { anyPosition, SEEDED } from '../testing/arbitraries';
import { plainSearch } from '../testing/plain-search';
import { passLevel, playerOf } from '../testing/pupil';
import { allCodes, codesThatFit, markedRows, playedRows } from '../testing/rows';
import { corneringGuess } from './appraisal';
import { LossSearch } from './losses';
import { latestPosition } from './position';
import { answer } from './questions';

const TWO_TRIES_LEFT = '2343:2,0 2512:0,0 1153:1,0 5112:0,0 3133:1,0 1254:0,1 1155:0,0 5524:0,1';

/** How many of the secrets are found in time, by trying every guess at every step. */
function plainWins(guesses, strict, isDodging = false) {
  const known = new Map();
  function after(secrets, guess, tries) {
    const others = secrets.filter((code) => !sameCode(code, guess));
    const groups = groupedBy(others, (code) => packScore(scoreGuess(code, guess)))
      .sort(([a, one], [b, other]) => other.length - one.length || a - b)
      .map(([, group]) => group);
    if (isDodging) return groups[0] && best(groups[0], tries - 1) === 0 ? 0 : secrets.length;
    return secrets.length - others.length + sum(groups.map((group) => best(group, tries - 1)));
  }
  function best(secrets, tries) {
    if (tries === 0) return 0;
    if (secrets.length === 1) return 1;
    if (tries === 1) return isDodging ? 0 : 1;
    const key = `${tries} ${secrets.join(' ')}`;
    if (!known.has(key))
      known.set(
        key,
        Math.max(...(strict ? secrets : guesses).map((each) => after(secrets, each, tries))),
      );
    return known.get(key);
  }
  return { best, after };
}

const lastLesson = (rows, more) =>
  answer('lessons', { rules: CLASSIC_RULES, rows: markedRows(rows), given: 8, ...more }).rows[0];

test('with two tries left, the coach gives up a chance of winning now for a sure win', () => {
  const rows = markedRows(TWO_TRIES_LEFT);
  const { guess, isExact } = answer('bestGuess', { rules: CLASSIC_RULES, rows });
  expect([codeToText(guess), isExact]).toEqual(['1444', true]);
  const withTriesToSpare = answer('bestGuess', { rules: { ...CLASSIC_RULES, tries: 20 }, rows });
  expect(codeToText(withTriesToSpare.guess)).toBe('4443');
});

test('the review praises the sure guess, and blames the one that risks the game', () => {
  const [secret] = codesThatFit(CLASSIC_RULES, markedRows(TWO_TRIES_LEFT)).slice(-1);
  const after = (guess) =>
    lastLesson(`${TWO_TRIES_LEFT} ${rowToText(scoredRow(secret, guess)).replace(' ', ':')}`);
  expect(after([1, 4, 4, 4])).toMatchObject({ cost: 0, verdict: { kind: 'sound' } });
  expect(after([4, 4, 4, 3])).toMatchObject({
    verdict: { kind: 'lost-chance' },
    bestGuess: [1, 4, 4, 4],
    bestWins: 4,
    playedWins: 3,
  });
});

test.each([
  ['a secret', false],
  ['a codemaker that dodges', true],
])('against %s, no guess has a better chance than the coach’s', (_, isDodging) => {
  let changed = 0;
  const small = anyPosition(130, 2).filter((at) => codesThatFit(at.rules, at.rows).length <= 30);
  const triesLeft = fc.integer({ min: 1, max: 3 });
  const property = fc.property(small, triesLeft, fc.boolean(), (at, left, strict) => {
    const rules = { ...at.rules, locks: strict ? ['strict'] : [], tries: at.rows.length + left };
    const secrets = codesThatFit(rules, at.rows);
    const plain = plainWins(allCodes(rules), strict, isDodging);
    const { guess } = answer('bestGuess', { rules, rows: at.rows, isDodging });
    expect(plain.after(secrets, guess, left)).toBe(plain.best(secrets, left));
    const quickest = answer('bestGuess', { rules: { ...rules, tries: 20 }, rows: at.rows }).guess;
    changed += Number(plain.after(secrets, quickest, left) < plain.best(secrets, left));
  });
  fc.assert(property, { ...SEEDED, numRuns: 150 });
  expect(changed).toBeGreaterThan(0);
});

test('a review counts the codes that each guess finds in time, and costs every chance given up', () => {
  const small = anyPosition(130, 3).filter(({ rows }) => rows.length > 0);
  const property = fc.property(small, fc.nat(2), (at, spare) => {
    const rules = { ...at.rules, tries: at.rows.length + spare };
    const given = at.rows.length - 1;
    const secrets = codesThatFit(rules, at.rows.slice(0, -1));
    fc.pre(secrets.length <= 30);
    const plain = plainWins(allCodes(rules), false);
    const [row] = answer('review', { rules, rows: at.rows, given }).rows;
    expect([row.bestWins, row.playedWins]).toEqual([
      plain.best(secrets, spare + 1),
      plain.after(secrets, row.guess, spare + 1),
    ]);
    if (row.playedWins < row.bestWins) expect(row.cost).toBeGreaterThan(0);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test('of the guesses that are sure to win, the coach plays one that needs the fewest', () => {
  const rows = markedRows(TWO_TRIES_LEFT);
  const secrets = codesThatFit(CLASSIC_RULES, rows);
  const guesses = allCodes(CLASSIC_RULES);
  const sure = guesses.filter((guess) => plainWins([], false).after(secrets, guess, 2) === 4);
  const { totalWith } = plainSearch(guesses, false);
  const { guess } = answer('bestGuess', { rules: CLASSIC_RULES, rows });
  expect(totalWith(secrets, guess)).toBe(Math.min(...sure.map((each) => totalWith(secrets, each))));
});

test('on a board too large to search, the last two tries still go for the win', () => {
  const rules = { ...VARIANT_RULES.super, tries: 3 };
  const rows = playedRows('31324 12345');
  const secrets = codesThatFit(rules, rows);
  const groupsOf = ({ guess }) =>
    new Set(secrets.map((code) => packScore(scoreGuess(code, guess)))).size;
  const withTries = (tries) => answer('bestGuess', { rules: { ...rules, tries }, rows });
  expect(groupsOf(withTries(3))).toBeGreaterThan(groupsOf(withTries(12)));
  expect(withTries(2).canWin).toBe(true);
});

test.each(LEVELS.filter(({ task }) => task === 'par').map(({ id }) => id))(
  'the review of level %s blames no guess that kept par for risking it, and its better guesses keep par',
  (id) => {
    const { board } = passLevel(playerOf(id));
    const evidence = evidenceOf(board);
    for (const row of answer('lessons', evidence).rows.filter(({ before }) => before > 1)) {
      expect(row.playedWins).toBe(row.before);
      const after = playGuess(rewound(board, row.index - board.given.length), row.bestGuess).value;
      expect(corneringGuess(evidenceOf(after))).not.toBeNull();
      // The search for losses knows only the plain game.
      if (!playsAsClassic(board.rules)) continue;
      const position = latestPosition(evidenceBefore(evidence, row.index));
      const search = new LossSearch(position, undefined, true);
      expect(search.lostAfter(position, position.space.valueOf(row.bestGuess), 1)).toBe(0);
    }
  },
);

test.each(['1112:0,1', '2252:0,1', '2224:0,1', '4642:0,1'])(
  'a hint, though it searches less, finds the sure win in five tries after %s',
  (row) => {
    const evidence = { rules: { ...CLASSIC_RULES, tries: 5 }, rows: markedRows(row) };
    const noted = factsBetween(noFacts(CLASSIC_RULES), trueFacts(CLASSIC_RULES, evidence.rows));
    const { guess } = answer('hint', { ...evidence, noted }).suggestion;
    const position = latestPosition(evidence);
    expect(new LossSearch(position).lostAfter(position, position.space.valueOf(guess))).toBe(0);
  },
);
