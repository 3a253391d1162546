// Every kind of board, and the pages whose size depends on the board.
import { useMemoize } from '@vueuse/core';
import { vi } from 'vitest';
import { rowsOf, secretOf, withMove } from '../../src-shared/engine/board';
import { codeAt, codeCount, codeToText, sameCode, type Code } from '../../src-shared/engine/code';
import { drawBelow, seededRandom } from '../../src-shared/engine/random';
import {
  CLASSIC_RULES,
  NAMED_VARIANTS,
  VARIANT_RULES,
  type Rules,
} from '../../src-shared/engine/rules';
import type { Game } from '../../src-shared/games/game';
import { puzzleBoards } from '../../src-shared/engine/offers';
import { hasScore, type Row } from '../../src-shared/engine/score';
import { MODE_RULES } from '../../src-shared/games/modes';
import type { MachineId } from '../../src-shared/machine-ids';
import { MODES, type Mode } from '../../src-shared/mode-ids';
import { range } from '../../src-shared/numbers';
import { savedGameOf } from '../../src-shared/play/saved-game';
import type { Direction, Preferences } from '../../src-shared/profile/settings';
import { statisticsOf, type Statistics } from '../../src-shared/profile/statistics';
import { noFacts } from '../../src-shared/reasoning/facts';
import type { Lessons, RowLesson } from '../../src-shared/solver/lessons';
import { sortingBy, sortingOfRow } from '../../src-shared/solver/piles';
import { FEW_CODES } from '../../src-shared/solver/questions';
import { dealt, gameOf } from '../../src-shared/testing/games';
import type { ScreenIntent } from '../model/intent';
import type { View } from '../model/view';
import { boardScreen } from '../screens/board/board-screen';
import { clashScreen } from '../screens/board/clash-screen';
import type { InputPort } from '../screens/context';
import { recordScreen } from '../screens/records/record-screen';
import { testContext } from './context';
import { speakInTurn } from './in-turn';
import { asBoard, asPage } from './reading';
import { visit } from './visit';

type Input = Partial<InputPort>;
export type NamedView = readonly [name: string, view: View];
type Views = Iterable<NamedView> | AsyncIterable<NamedView>;

const SMALLEST = { ...CLASSIC_RULES, pegs: 3, symbols: 2, tries: 4 };
export const LARGEST = { ...CLASSIC_RULES, pegs: 6, symbols: 10, tries: 20 };
export const BOARDS = { smallest: SMALLEST, ...VARIANT_RULES, largest: LARGEST };

export const DEVICES = {
  keyboard: { device: 'keyboard' },
  pad: { device: 'pad', padMake: 'sony' },
  stick: { device: 'pad', padLayout: 'stick', padMake: 'unmapped' },
  mouse: { device: 'pointer' },
} satisfies Record<string, Input>;
const RECORD_BREAKING: Statistics = {
  ...statisticsOf([], {}, 0),
  won: 2,
  distribution: [],
  bestMs: 61_000,
  streak: 1000,
  bestEarlierStreak: 1,
};

/** A game after so many misses, which between them use every symbol. */
export function missedGame(rules: Rules, misses: number, mode: Mode = 'boards'): Game {
  const secret = codeAt(rules, Math.floor(codeCount(rules) * 0.62));
  const random = seededRandom('gallery');
  const rows = [];
  while (rows.length < misses) {
    const guess = codeAt(rules, drawBelow(random, codeCount(rules)));
    if (!sameCode(guess, secret)) rows.push(codeToText(guess));
  }
  return { ...gameOf(codeToText(secret), rows, { rules }), mode };
}

export const won = (game: Game): Game => ({
  ...game,
  board: withMove(game.board, { kind: 'guess', code: secretOf(game.board) ?? [] }),
});

export function boardOf(
  game: Game,
  machine: MachineId,
  input: Input = {},
  preferences: Partial<Preferences> = {},
) {
  const context = testContext({
    saved: { ...savedGameOf(game), elapsedMs: 61_000 },
    preferences: { machine, knowsRules: true, ...preferences },
    replies: { statistics: () => RECORD_BREAKING },
  });
  Object.assign(context.input, input);
  return { context, ...visit(context, boardScreen) };
}

/** Sorting the largest board takes a tenth of a second, and each device's games have the same rows. */
const pilesOfRow = useMemoize((rules: Rules, row: Row) => sortingOfRow({ rules, rows: [row] }, 0));
const pilesByGuess = useMemoize((rules: Rules, guess: Code) =>
  sortingBy({ rules, rows: [] }, guess),
);

/** In place of the solver's, which would take many seconds over the largest board. */
function longestReview({ board }: Game): Lessons {
  const codes = codeCount(board.rules);
  const bestGuess = codeAt(board.rules, Math.floor(codes / 70));
  const counts = {
    before: codes,
    after: Math.ceil(codes * 0.55),
    bestWins: codes - 1,
    playedWins: codes - 2,
    best: 5 * codes,
    played: 6 * codes,
  };
  const rows = rowsOf(board).map((row, index): RowLesson => ({
    index,
    guess: row.guess,
    bestGuess,
    cost: [0.9, 0.05, 0.2, 0.5][index % 4] ?? 0,
    luck: 0,
    bestCanWin: false,
    playedCanWin: false,
    shown: noFacts(board.rules),
    verdict: { kind: index % 2 === 0 ? 'weak-question' : 'lost-chance' },
    playedPiles: pilesOfRow(board.rules, row),
    bestPiles: pilesByGuess(board.rules, bestGuess),
    ...counts,
  }));
  const sums = {
    mean: 10,
    lostToChoices: 0,
    gainedByLuck: 2,
    gainedByTools: 0.5,
    stillExpected: 1,
  };
  return { rows, first: 0, isExact: false, ...sums };
}

const move = (direction: Direction): ScreenIntent => ({ kind: 'move', direction });

export function* hintViews({
  context,
  send,
  view,
}: ReturnType<typeof boardOf>): Generator<NamedView> {
  send({ kind: 'hint' });
  yield ['waiting for a hint', view()];
  context.solver.finish();
  for (const stage of ['reason', 'conclusion']) {
    yield [`hint, ${stage}`, view()];
    send({ kind: 'hint' });
  }
}

export function* suspectViews(
  { context, type, view }: ReturnType<typeof boardOf>,
  misses: number,
): Generator<NamedView> {
  context.play.act({ kind: 'set-suspects', showsSuspects: true });
  for (const typed of ['', '12']) {
    type(typed);
    context.solver.finish();
    yield [`suspects after ${misses} rows and "${typed}"`, view()];
  }
}

async function* boardViews(
  machine: MachineId,
  rules: Rules,
  input: Input,
): AsyncGenerator<NamedView> {
  const mode = rules === CLASSIC_RULES ? 'classic' : 'boards';
  const open = (game: Game, preferences?: Partial<Preferences>) =>
    boardOf(game, machine, input, preferences);
  yield ['new', open(missedGame(rules, 0, mode), { knowsRules: false }).view()];
  yield ['newcomer', open(missedGame(rules, rules.tries - 2, mode), { knowsRules: false }).view()];

  const board = open(missedGame(rules, 3, mode));
  const note = (symbol: number, slot?: number): ScreenIntent => ({ kind: 'note', symbol, slot });
  board.send(note(2), note(1, 1), note(1, 1), note(rules.symbols, 0));
  board.type('12');
  yield ['against the notes', board.view()];
  board.send({ kind: 'erase' }, { kind: 'aim', turn: 0.5 });
  yield ['aiming', board.view()];
  board.send({ kind: 'fire' });
  yield ['refused', board.view()];
  board.send({ kind: 'repeat' }, ...Array<ScreenIntent>(rules.pegs + 1).fill(move('right')));
  yield ['on a button', board.view()];
  board.send({ kind: 'notes' }, move('down'));
  yield ['in the notes', board.view()];
  board.context.desktop.storage = { notices: [], problem: 'read-only' };
  yield ['not saving', board.view()];
  board.send({ kind: 'notes' });
  board.context.play.act({ kind: 'tell', message: { kind: 'taken-back', rowIndex: 2 } });
  yield ['not saving, with a message', board.view()];
  for (const [name, view] of hintViews(board)) yield [`not saving, ${name}`, view];
  yield* hintViews(open(missedGame(rules, 3, mode)));
  for (const misses of [0, 2, rules.tries - 2])
    yield* suspectViews(open(missedGame(rules, misses, mode)), misses);
  yield ['last try', open(missedGame(rules, rules.tries - 1, mode)).view()];

  for (const [name, game] of Object.entries({
    won: won(missedGame(rules, 3, mode)),
    lost: missedGame(rules, rules.tries, mode),
  })) {
    const ended = open(game);
    ended.context.solver.answerWith('review', longestReview(game));
    await vi.waitUntil(() => asBoard(ended.view()).result?.facts.flat().includes('...') === false, {
      interval: 1,
    });
    yield [name, ended.view()];
  }
}

function* modeViews(machine: MachineId, input: Input): Generator<NamedView> {
  // The course, the run and the duel have galleries of their own.
  for (const mode of MODES.filter((each) => MODE_RULES[each].statistics !== 'none')) {
    const variants = MODE_RULES[mode].fixedVariant
      ? (['classic'] as const)
      : mode === 'puzzle'
        ? puzzleBoards(undefined)
        : NAMED_VARIANTS;
    for (const variant of variants) {
      const rules = VARIANT_RULES[variant];
      const board = boardOf(dealt({ mode, rules }), machine, input);
      if (mode === 'machine-breaks')
        board.context.play.act({ kind: 'robot-guess', guess: codeAt(rules, 99) });
      board.type('12');
      yield [`${mode} ${variant}`, board.view()];
      board.context.play.act({ kind: 'resign' });
      yield [`${mode} ${variant} given up`, board.view()];
    }
  }
}

function chooseById({ view, send }: ReturnType<typeof boardOf>, id: string): void {
  const index = asPage(view()).items.findIndex((item) => item.id === id);
  if (index < 0) throw new Error(`No item ${id}`);
  send({ kind: 'choose', index });
}

function* pageViews(machine: MachineId, rules: Rules): Generator<NamedView> {
  for (const rows of new Set([Math.min(10, rules.tries), rules.tries])) {
    const game = won(missedGame(rules, rows - 1));
    const board = boardOf(game, machine);
    const { context, view } = board;
    const record = { game, machine, finishedAt: '2026-09-30T10:00:00.000Z', elapsedMs: 61_000 };
    context.navigation.open(recordScreen(context, record));
    yield [`record of ${rows}`, view()];
    chooseById(board, 'review');
    context.solver.answerWith('lessons', longestReview(game));
    yield [`review of ${rows}`, view()];
    chooseById(board, 'show-piles');
    yield [`piles of ${rows}`, view()];
    chooseById(board, 'back');
    chooseById(board, 'skill-and-luck');
    yield [`skill and luck of ${rows}`, view()];
  }

  const game = missedGame(rules, rules.tries - 1);
  const board = boardOf(game, machine);
  const { context, view, send } = board;
  const rows = rowsOf(game.board);
  send({ kind: 'aids' });
  yield ['aids', view()];
  chooseById(board, 'codes-that-fit');
  context.solver.answerWith('fitting', {
    count: FEW_CODES,
    codes: range(FEW_CODES).map((n) => rows[n % rows.length]?.guess ?? []),
  });
  yield ['fitting', view()];
  context.navigation.open(clashScreen(context, rows.filter(hasScore)));
  context.solver.answerWith('clash', range(rows.length));
  yield ['clash', view()];
}

/** A view, and the turn of the language that it is in, which must be spoken again to paint it. */
type Exhibit = readonly [name: string, view: View, turn: number];

/** Each board, and each device, comes in every language. */
export async function galleryOf(machine: MachineId): Promise<Exhibit[]> {
  const gallery: Exhibit[] = [];
  const add = async (prefix: string, turn: number, views: Views) => {
    const language = speakInTurn(turn);
    for await (const [name, view] of views)
      gallery.push([`${prefix}, ${name}, in ${language}`, view, turn]);
  };
  const boards = [...Object.entries(BOARDS).entries()];
  for (const [firstTurn, [device, input]] of Object.entries(DEVICES).entries()) {
    for (const [turn, [board, rules]] of boards)
      await add(`${device}, ${board}`, firstTurn + turn, boardViews(machine, rules, input));
    await add(device, firstTurn, modeViews(machine, input));
  }
  for (const [turn, [board, rules]] of boards) await add(board, turn, pageViews(machine, rules));
  return gallery;
}
