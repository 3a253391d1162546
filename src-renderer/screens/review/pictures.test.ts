// Every sentence of the review, with its longest arguments, in each language.
import { beforeEach, describe, expect, test } from 'vitest';
import { rowsOf } from '../../../src-shared/engine/board';
import { codeAt, codeCount } from '../../../src-shared/engine/code';
import { VARIANT_RULES } from '../../../src-shared/engine/rules';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import { noFacts } from '../../../src-shared/reasoning/facts';
import { sortingBy } from '../../../src-shared/solver/piles';
import { speakFrom } from '../../model/say';
import { testContext } from '../../testing/context';
import { LARGEST, missedGame, won } from '../../testing/gallery';
import { pageFaults } from '../../testing/page-faults';
import { visit } from '../../testing/visit';
import { pageScreen } from '../page/page-screen';
import { pilesPage } from './piles-page';
import { proofScreen } from './proof-screen';
import { missPreface, solutionPreface } from './review-words';
import { rowsScreen } from './rows-screen';
import { skillPage } from './skill-page';

const context = testContext();
const faultsOf = (screenOf) => pageFaults(visit(context, screenOf).view());
const faultsOfPage = (page) => faultsOf(() => pageScreen(context, page));

const SUMS = {
  mean: 10.5,
  lostToChoices: 10,
  gainedByLuck: -2,
  gainedByTools: 0.5,
  stillExpected: 0,
};

const BOARDS = Object.entries({
  classic: VARIANT_RULES.classic,
  super: VARIANT_RULES.super,
  largest: LARGEST,
}).map(([name, rules]) => {
  const { board } = won(missedGame(rules, rules.tries - 1));
  const codes = codeCount(rules);
  const bestGuess = codeAt(rules, Math.floor(codes / 70));
  const piles = sortingBy({ rules, rows: [] }, bestGuess);
  const row = {
    index: rules.tries - 1,
    guess: rowsOf(board).at(-1).guess,
    bestGuess,
    before: codes,
    after: codes - 1,
    bestWins: codes - 1,
    playedWins: codes - 2,
    bestCanWin: false,
    playedCanWin: false,
    shown: noFacts(rules),
    playedPiles: piles,
    bestPiles: piles,
  };
  return [name, board, row];
});

/** Between them, these bring out every verdict, outcome and ground. */
function variationsOf(row) {
  const { guess, before, index, bestPiles } = row;
  const weak = { kind: 'weak-question' };
  const risky = { kind: 'lost-chance' };
  const missed = {
    kind: 'missed-deduction',
    missed: { kind: 'most', symbol: 1, count: 0 },
    proof: [],
    onward: [],
  };
  const byCount = bestPiles.piles.toSorted((a, b) => a.count - b.count);
  return [
    { verdict: { kind: 'won' } },
    { verdict: { kind: 'won' }, before: 1, bestCanWin: true, bestGuess: guess },
    { verdict: { kind: 'sound' } },
    { verdict: { kind: 'repeated', rowIndex: index - 1 } },
    { verdict: risky },
    { verdict: risky, bestWins: before },
    { verdict: risky, bestWins: before - 0.5 },
    { verdict: weak },
    { verdict: weak, bestCanWin: true },
    { verdict: weak, bestPiles: { ...bestPiles, piles: byCount.slice(0, 3) } },
    { verdict: weak, playedPiles: { ...bestPiles, piles: byCount.slice(1) } },
    { verdict: missed },
    { verdict: missed, before: 1 },
    { verdict: missed, before: 1, bestCanWin: true },
  ].map((changes) => ({ ...row, ...changes }));
}

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  beforeEach(async () => speakFrom(await loadCatalogue(language)));

  describe.each(BOARDS)('on the %s board', (_, board, row) => {
    const robots = { ...board, robot: 'perfect' };

    test('every verdict can be read, with what its row left', () => {
      const late = { ...board, rules: { ...board.rules, locks: ['late'] } };
      const sound = { ...row, verdict: { kind: 'sound' } };
      const cases = [
        ...variationsOf(row).map((each) => [board, each]),
        [late, sound],
        [late, { ...sound, index: 0 }],
      ];
      const faults = cases.flatMap(([shown, each]) =>
        faultsOf(() => rowsScreen(context, shown, { ...SUMS, rows: [each] }, each)),
      );
      expect([...new Set(faults)]).toEqual([]);
    });

    test('so can its grounds, under the piles', () => {
      const faults = variationsOf(row).flatMap((each, index) =>
        faultsOfPage(() => pilesPage(context, each, index % 2 ? board : robots)),
      );
      expect([...new Set(faults)]).toEqual([]);
    });

    test('so can what is said before a proof', () => {
      const symbol = board.rules.symbols;
      const facts = [
        { kind: 'not-in', symbol, slot: 2 },
        ...[0, 1].map((count) => ({ kind: 'most', symbol, count })),
        ...[1, 2].map((count) => ({ kind: 'least', symbol, count })),
      ];
      const start = noFacts(board.rules);
      const steps = Array(12).fill({ technique: 'no-marks', rows: [], thoughts: [], known: start });
      const [wrong] = board.moves;
      const puzzle = { ...board, given: rowsOf(board).slice(1, 7), moves: [wrong] };
      const cases = [
        ...facts.flatMap((fact) =>
          [[], steps].map((proof) => [board, () => missPreface(row, fact, proof)]),
        ),
        [puzzle, () => solutionPreface(puzzle, steps)],
      ];
      const faults = cases.flatMap(([shown, preface]) =>
        faultsOf(() =>
          proofScreen(context, shown, { name: 'review-proof', preface, start, steps }),
        ),
      );
      expect([...new Set(faults)]).toEqual([]);
    });
  });

  test('the sum of skill and luck can be read, whoever played and however it ended', () => {
    const [, board, row] = BOARDS.at(-1);
    const rows = Array(20).fill({ ...row, cost: 0 });
    const boards = [
      board,
      { ...board, robot: 'perfect' },
      { ...board, codemaker: { kind: 'adversary', seed: 'seed' }, moves: [] },
      { ...board, moves: board.moves.slice(0, 3) },
    ];
    const reviews = [
      { ...SUMS, rows, isExact: true, lostToChoices: 0, gainedByTools: -0.5 },
      { ...SUMS, rows, isExact: false, lostToChoices: 20, gainedByLuck: 2, stillExpected: 1.25 },
    ];
    const faults = boards.flatMap((each) =>
      reviews.flatMap((review) => faultsOfPage(() => skillPage(context, review, each))),
    );
    expect([...new Set(faults)]).toEqual([]);
  });
});
