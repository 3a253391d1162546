import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STRENGTHS } from '../engine/board';
import { codeCount, codeFromText } from '../engine/code';
import { VARIANT_RULES } from '../engine/rules';
import { scoredRow } from '../engine/score';
import { contestStandingOf, tallyOf } from '../games/contest-standing';
import {
  breakerOf,
  costToBeat,
  dealRematch,
  leaderOf,
  robotAt,
  seatInTurn,
  SEATS,
  totalCost,
  turnsBy,
} from '../games/duel';
import { ROUND_COUNTS } from '../games/game';
import { gameCodeOf, kindOf } from '../games/kinds';
import { range, sum } from '../numbers';
import { answer } from '../solver/questions';
import { anyRules, SEEDED } from '../testing/arbitraries';
import { crack, duellists, playTurns } from '../testing/contestant';
import { dealt, throughStorage } from '../testing/games';
import { allCodes } from '../testing/rows';
import { Player } from '../testing/player';
import { purposeOf } from './purpose';

test('the totals add up, a failure counts as 11, and the match ends once', () => {
  const anyTerms = fc.record({
    rounds: fc.constantFrom(...ROUND_COUNTS),
    isDealt: fc.boolean(),
    rival: fc.constantFrom(undefined, 'clever'),
  });
  const anyTurns = fc.array(fc.integer({ min: 1, max: 11 }), { minLength: 10, maxLength: 10 });
  const property = fc.property(anyTerms, anyTurns, (terms, turns) => {
    const player = duellists(terms);
    const costs = [[], []];
    for (const count of turns.slice(0, 2 * terms.rounds)) {
      expect(player.eventsOf('ended')).toEqual([]);
      costs[seatInTurn(playTurns(player, count).game)].push(count);
    }
    const [first, second] = costs.map(sum);
    expect(SEATS.map((seat) => turnsBy(player.game, seat).map(({ cost }) => cost))).toEqual(costs);
    expect(SEATS.map((seat) => totalCost(player.game, seat))).toEqual([first, second]);
    expect(leaderOf(player.game)).toBe(first === second ? null : Number(second < first));
    expect(player.eventsOf('ended')).toHaveLength(1);
    expect(player.byKind({ kind: 'next-turn' })).toEqual([]);
    for (const { saved } of player.eventsOf('advanced'))
      expect(throughStorage(saved)).toEqual(saved);
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test.each([
  [{}, ['1 secret', '2 guess', '2 secret', '1 guess']],
  [{ isDealt: true }, ['1 guess', '2 guess']],
  [{ rival: 'simple' }, ['1 secret', '2 watching', '1 guess']],
  [{ rival: 'simple', isDealt: true }, ['1 guess', '2 watching']],
])('a round on the terms %j goes %j', (terms, expected) => {
  const player = duellists({ ...terms, rounds: 1 });
  const steps = [];
  const note = () => steps.push(`${seatInTurn(player.game) + 1} ${purposeOf(player.board)}`);
  while (player.eventsOf('ended').length === 0) {
    player.byKind({ kind: 'next-turn' });
    if (purposeOf(player.board) === 'secret') {
      note();
      player.enter('1234');
    }
    note();
    crack(player);
  }
  expect(steps).toEqual(expected);
});

function breakersIn(game) {
  const player = new Player(game);
  return range(2 * game.terms.rounds)
    .map(() => breakerOf(playTurns(player, 1).game) + 1)
    .join('');
}

test.each([
  [{}, '211221', '122112'],
  [{ isDealt: true }, '122112', '211221'],
  [{ rival: 'simple' }, '211221', '122112'],
  [{ rival: 'simple', isDealt: true }, '122112', '211221'],
])(
  'on the terms %j the players break in the order %s, and in a rematch %s',
  (terms, first, second) => {
    const { game } = duellists(terms);
    const rematch = { ...game, ...dealRematch(game, 'again') };
    const third = { ...game, ...dealRematch(rematch, 'and again') };
    expect([game, rematch, third].map(breakersIn)).toEqual([first, second, first]);
    const { saved } = playTurns(new Player(rematch), 2, 3, 4);
    expect(throughStorage(saved)).toEqual(saved);
  },
);

test.each([
  ['nothing in the first turn of a round', [5, 3], null],
  ["the round's first turn in its second", [5, 3, 6], 6],
  ['a failure', [11], 11],
  ['the whole lead in the last turn', [5, 3, 6, 4, 5], 5],
  ['the whole lead, however small', [3, 6, 4, 3, 5], 1],
  ['nothing once the match is lost', [3, 6, 5, 3, 5], null],
  ['nothing once it is won', [9, 2, 2, 9, 5], null],
])('there is to beat %s', (_, turns, cost) => {
  const player = playTurns(duellists({ isDealt: true }), ...turns);
  player.byKind({ kind: 'next-turn' });
  expect(costToBeat(player.game)).toBe(cost);
  expect(costToBeat(crack(player, 2).game)).toBe(cost);
});

test("a person cannot guess for a rival, nor a rival for a person, and a turn's code has no game code", () => {
  const watcher = duellists({ rival: 'simple' }).enter('1234', '1234');
  const person = duellists().enter('1234');
  person.act({ kind: 'robot-guess', guess: [1, 2, 3, 4] });
  expect([watcher.board.moves, person.board.moves, gameCodeOf(person.game)]).toEqual([
    [],
    [],
    null,
  ]);
});

test("a pair's tally is theirs alone, whichever seats they take", () => {
  const match = (initials, rival, ...turns) =>
    playTurns(duellists({ initials, rival, rounds: 1, isDealt: true }), ...turns).game;
  const standing = contestStandingOf([
    match(['ANN', 'BOB'], undefined, 3, 4),
    match(['BOB', 'ANN'], undefined, 5, 4),
    match(['BOB', 'ANN'], undefined, 4, 4),
    match(['ANN', 'BOB'], 'simple', 5, 4),
    match(['ANN', 'CAT'], undefined, 5, 4),
  ]);
  expect(tallyOf(standing, { initials: ['BOB', 'ANN'] })).toEqual({
    names: ['BOB', 'ANN'],
    wins: [0, 2],
    draws: 1,
  });
  expect(tallyOf(standing, { initials: ['ANN', 'PL2'], rival: 'simple' })).toEqual({
    names: ['ANN', 'Rusty'],
    wins: [0, 1],
    draws: 0,
  });
});

test.each([
  ['in a turn', () => duellists({ isDealt: true }).enter('1111')],
  ['between turns', () => playTurns(duellists(), 3)],
  ['in its last turn', () => playTurns(duellists({ rounds: 1, isDealt: true }), 3)],
])('a duel that is dropped %s is recorded, for neither side', (_, start) => {
  const player = start();
  player.act({ kind: 'begin', game: { ...dealt({ mode: 'duel' }), id: 'next' } });
  const games = player.eventsOf('ended').map(({ saved }) => throughStorage(saved).game);
  expect(games.map((game) => kindOf(game).endingOf(game).result)).toEqual(['given-up']);
  expect(contestStandingOf(games).tallies).toEqual([]);
});

/** Its rows, up to the one that wins. */
function lineOf(robot, rules, secret) {
  const rows = [];
  while (rows.at(-1)?.exact !== rules.pegs)
    rows.push(scoredRow(secret, answer('robotGuess', { rules, rows, robot })));
  return rows;
}

test.each([
  ['simple', 'classic', 'hello', 0, '3333 4444 2222 5525 6626 6621 6126'],
  ['simple', 'classic', 'hello', 2, '1111 1333 2221 2155 2414 6126'],
  ['clever', 'classic', 'hello', 0, '3434 2526 1221 6126'],
  ['perfect', 'classic', 'hello', 1, '3635 4462 6121 6221 6126'],
  ['clever', 'bulls', '1982', 3, '2013 9014 1068 7615 5617'],
  ['perfect', 'easy', '1982', 4, '342 215 513 525'],
])(
  'the %s rival on %s, with the seed "%s" at turn %i, plays %s for ever',
  (rival, variant, seed, turn, line) => {
    const robot = robotAt({ terms: { rival, isDealt: turn % 2 === 1 }, seed, opener: null }, turn);
    const guesses = line.split(' ').map(codeFromText);
    expect(lineOf(robot, VARIANT_RULES[variant], guesses.at(-1)).map(({ guess }) => guess)).toEqual(
      guesses,
    );
  },
);

test("a rival's shuffle makes it no weaker and no stronger", () => {
  const anySmallRules = anyRules.filter((rules) => codeCount(rules) <= 32);
  const property = fc.property(
    anySmallRules,
    fc.constantFrom(...STRENGTHS),
    fc.string(),
    (rules, strength, shuffleSeed) => {
      const lengthsFor = (robot) =>
        allCodes(rules)
          .map((secret) => lineOf(robot, rules, secret).length)
          .sort();
      expect(lengthsFor({ strength, shuffleSeed })).toEqual(lengthsFor({ strength }));
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 20 });
});
