import fc from 'fast-check';
import { expect, test } from 'vitest';
import { costsByRound, leaderOf, seatInTurn, totalCost } from '../contests/duel';
import { disguiseFor } from '../contests/rivals';
import { contestStandingOf, tallyOf } from '../contests/standing';
import { ROUND_COUNTS, SEATS } from '../engine/duel';
import { gameCodeOf } from '../engine/game-code';
import { scoreGuess } from '../engine/score';
import { sum } from '../numbers';
import { anyRulesWithCodes, SEEDED } from '../testing/arbitraries';
import { crack, duellists, playTurns } from '../testing/contestant';
import { dealt, throughStorage } from '../testing/games';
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
    expect(SEATS.map((seat) => costsByRound(player.game, seat))).toEqual(costs);
    expect(SEATS.map((seat) => totalCost(player.game, seat))).toEqual([first, second]);
    expect(leaderOf(player.game)).toBe(first === second ? null : Number(second < first));
    expect(player.eventsOf('ended')).toHaveLength(1);
    expect(player.act({ kind: 'next-turn' })).toEqual([]);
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
  const note = () => steps.push(`${seatInTurn(player.game) + 1} ${purposeOf(player.game)}`);
  while (player.eventsOf('ended').length === 0) {
    player.act({ kind: 'next-turn' });
    if (purposeOf(player.game) === 'secret') {
      note();
      player.enter('1234');
    }
    note();
    crack(player);
  }
  expect(steps).toEqual(expected);
});

test("a person cannot guess for a rival, nor a rival for a person, and a turn's code has no game code", () => {
  const watcher = duellists({ rival: 'simple' }).enter('1234', '1234');
  const person = duellists().enter('1234');
  person.act({ kind: 'rival-guess', guess: [1, 2, 3, 4] });
  expect([watcher.game.moves, person.game.moves, gameCodeOf(person.game)]).toEqual([[], [], null]);
});

test("a rival's disguise changes no marks, and can be taken off", () => {
  const property = fc.property(anyRulesWithCodes(2), fc.string(), ({ rules, codes }, seed) => {
    const { toSolver, toBoard } = disguiseFor(rules, { seed, costs: [] });
    expect(scoreGuess(...codes.map(toSolver))).toEqual(scoreGuess(...codes));
    expect(codes.map(toSolver).map(toBoard)).toEqual(codes);
  });
  fc.assert(property, SEEDED);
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
  expect(tallyOf(standing, { initials: ['BOB', 'ANN'] })).toEqual({ wins: [0, 2], draws: 1 });
  expect(tallyOf(standing, { initials: ['ANN', 'PL2'], rival: 'simple' })).toEqual({
    wins: [0, 1],
    draws: 0,
  });
});

test('a duel that is dropped is recorded for neither side', () => {
  const player = playTurns(duellists(), 3);
  player.act({ kind: 'begin', game: { ...dealt({ mode: 'duel' }), id: 'next' } });
  expect(player.eventsOf('ended')).toEqual([]);
});
