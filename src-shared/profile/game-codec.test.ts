import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVEL_IDS } from '../course/levels';
import { codesLeft, fibOn, isPlaying, readingsOf, STRENGTHS } from '../engine/board';
import { codeAt, codeCount } from '../engine/code';
import { makeGameCode, parseGameCode } from '../engine/game-code';
import { GRADES } from '../engine/puzzle';
import { drawBelow, seededRandom } from '../engine/random';
import { variantOf } from '../engine/offers';
import { CLASSIC_RULES, RULE_NAMES } from '../engine/rules';
import { scoreGuess } from '../engine/score';
import { spaceOf } from '../engine/space';
import { earlierBoards, isOver } from '../games/kinds';
import { lockedSetup, rulesIn } from '../games/modes';
import { awaitsSigning, isRun, jobOf, runScore, safeNumberOf } from '../games/run-standing';
import { LOCK_IDS } from '../lock-ids';
import { MODES } from '../mode-ids';
import { range } from '../numbers';
import { canFlag } from '../play/hold-and-flag';
import { marksOf, purposeOf, symbolOfMark } from '../play/purpose';
import { savedGameOf } from '../play/saved-game';
import { anyRules, SEEDED } from '../testing/arbitraries';
import { goThrough, runnerAt } from '../testing/contestant';
import { dealt, throughStorage } from '../testing/games';
import { Player } from '../testing/player';
import { rightAnswer, wrongAnswer } from '../testing/pupil';
import { encodeGame } from './game-codec';
import { gradingKeyOf } from './gradings';
import { encodeRecord, openRecord } from './record';
import { decodeSavedGame, encodeSavedGame, salvageSavedGame } from './stored-saved-game';

const asStored = (fields) => JSON.parse(JSON.stringify(fields));

const anyOwnRules = fc
  .tuple(
    anyRules.filter((rules) => codeCount(rules) <= 1300),
    fc.boolean(),
  )
  .map(([rules, strict]) => ({ ...rules, locks: strict ? ['strict'] : [] }));

const anyChoices = fc.record({
  rules: anyOwnRules,
  grade: fc.constantFrom(...GRADES),
  strength: fc.constantFrom(...STRENGTHS),
  level: fc.constantFrom(...LEVEL_IDS),
  day: fc.integer({ min: 1, max: 9999 }),
  terms: fc.record({
    initials: fc.constant(['ANN', 'B-2']),
    rival: fc.constantFrom(undefined, ...STRENGTHS),
    rounds: fc.constantFrom(1, 3),
    isDealt: fc.boolean(),
  }),
});

/** Does one of the things that the game allows. `pick` chooses among some items. */
function step(player, pick) {
  const { game, board } = player;
  const purpose = purposeOf(board);
  const anyCode = () => spaceOf(board.rules).codeOf(pick(spaceOf(board.rules).all));
  const fitting = () => spaceOf(board.rules).codeOf(pick(codesLeft(board)));
  if (isRun(game) && awaitsSigning(game))
    return player.byKind({ kind: 'close-run', initials: pick([undefined, 'ANN']) });
  if (!isPlaying(board))
    return isRun(game) ? goThrough(player, pick([0, 1, 2])) : player.byKind({ kind: 'next-turn' });
  if (purpose === 'secret') return player.enter(anyCode());
  if (pick(range(60)) === 0) return player.act({ kind: 'resign' });
  if (pick(range(12)) === 0) return player.act({ kind: pick(['take-back', 'unmark']) });
  if (canFlag(board) && pick(range(4)) === 0) return player.act({ kind: 'flag' });
  const tool = isRun(game) && pick([null, null, ...jobOf(game).kit]);
  if (tool) return player.byKind({ kind: 'use-tool', tool, target: pick([1, 2]) });
  if (purpose === 'strikes')
    return player.act({
      kind: 'step-note',
      ...pick([rightAnswer, wrongAnswer])(player.saved).cell,
    });
  if (purpose === 'guess') return player.insistOn(pick([anyCode, fitting, fitting])());
  const guess = fitting();
  player.act({ kind: 'robot-guess', guess });
  return (
    purpose === 'marks' && player.enter(marksOf(scoreGuess(fitting(), guess)).map(symbolOfMark))
  );
}

const SETUPS = [
  ...MODES.map((mode) => [mode, mode === 'puzzle' ? CLASSIC_RULES : undefined]),
  ...LOCK_IDS.flatMap((lock) =>
    ['boards', 'puzzle']
      .map((mode) => lockedSetup(lock, mode))
      .flatMap(({ ok, value }) => (ok ? [[value.mode, value.rules]] : [])),
  ),
].map(([mode, rules]) => [[mode, ...(rules?.locks ?? [])].join(' '), mode, rules]);

test.each(SETUPS)(
  'a game of %s comes back from storage the same at every step',
  (_, mode, rules) => {
    const seen = { endings: 0, earlierBoards: 0, timesOfReadings: new Set() };
    const property = fc.property(
      anyChoices,
      fc.string(),
      fc.boolean(),
      (choices, seed, isPractice) => {
        const player = new Player({
          ...dealt({ ...choices, mode, rules: rules ?? choices.rules }, seed),
          practice: isPractice || undefined,
        });
        const random = seededRandom(`steps ${seed}`);
        for (let steps = 0; steps < (mode === 'run' ? 200 : 80) && !isOver(player.game); steps++) {
          expect(throughStorage(player.saved)).toEqual(player.saved);
          step(player, (items) => items[drawBelow(random, items.length)]);
        }
        expect(throughStorage(player.saved)).toEqual(player.saved);
        if (!isOver(player.game)) return;
        const record = {
          game: player.game,
          machine: 'atari',
          finishedAt: '2026-12-01T10:00:00.000Z',
        };
        expect(openRecord(asStored(encodeRecord(record)))).toEqual(record);

        const boards = earlierBoards(player.game).map(({ board }) => board);
        seen.endings++;
        seen.earlierBoards += boards.length;
        for (const { afterRows } of boards.flatMap(readingsOf)) seen.timesOfReadings.add(afterRows);
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 15 });
    expect([seen.endings > 5, seen.earlierBoards > 5, seen.timesOfReadings.size > 2]).toEqual([
      true,
      mode === 'run' || mode === 'duel',
      mode === 'run',
    ]);
  },
);

describe.each(RULE_NAMES)('a change of the rule "%s" alone', (rule) => {
  const value = CLASSIC_RULES[rule];
  const other = { number: value + 1, boolean: !value, object: ['strict'] }[typeof value];
  const changed = { ...CLASSIC_RULES, [rule]: other };
  // With no secret and no rows, nothing but the rules can tell the two apart.
  const [before, after] = [CLASSIC_RULES, changed].map((rules) =>
    dealt({ mode: 'devious', rules }),
  );

  test('changes the game code', () => {
    const codeOf = (rules) => makeGameCode({ rules, secret: codeAt(rules, 0), salt: 0 });
    expect(codeOf(changed)).not.toBe(codeOf(CLASSIC_RULES));
    expect(parseGameCode(codeOf(changed)).value.rules).toEqual(changed);
  });

  test('changes the variant, unless it is only a lock', () => {
    expect([CLASSIC_RULES, changed].map(variantOf)).toEqual([
      'classic',
      rule === 'locks' ? 'classic' : 'custom',
    ]);
  });

  test('changes the grading key', () => {
    expect(gradingKeyOf(after.board)).not.toBe(gradingKeyOf(before.board));
  });

  test('changes the stored game', () => {
    expect(asStored(encodeGame(after))).not.toEqual(asStored(encodeGame(before)));
    expect(throughStorage(savedGameOf(after)).game.board.rules).toEqual(
      rulesIn('devious', changed),
    );
  });
});

test('a run with a damaged earlier board is salvaged with its score and its place', () => {
  const { saved, game } = runnerAt(4);
  const stored = JSON.parse(JSON.stringify(encodeSavedGame(saved)));
  stored.run.boards[0].moves[0] = '12x';
  expect(decodeSavedGame(stored)).toBeNull();
  const salvaged = salvageSavedGame(stored).game;
  expect([runScore(salvaged), safeNumberOf(salvaged)]).toEqual([runScore(game), 4]);
});

test('a game under Fibber, as the history has it, opens with its lie', () => {
  const { board } = openRecord({
    version: 4,
    id: '7964cc9dff534ca0',
    mode: 'boards',
    pegs: 4,
    symbols: 6,
    repeats: true,
    tries: 10,
    locks: ['fibber'],
    secret: '4235',
    seed: '8e43a829365e21b2',
    moves: ['1234 0,4', '3456', '1156', '2341', '4235'],
    machine: 'atari',
    finishedAt: '2026-12-31T08:42:08.611Z',
    elapsedMs: 2553,
  }).game;
  expect(fibOn(board)).toEqual({ rowIndex: 0, truth: { exact: 2, near: 1 } });
});
