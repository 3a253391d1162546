// Plays runs and duels, with a look at the secret where there is one.
import { codesLeft, isPlaying, rowsOf, secretOf, type Board } from '../engine/board';
import { changedSlots, codeAt, sameCode, type Code } from '../engine/code';
import { needsFit } from '../engine/locks';
import { lockProblem } from '../engine/moves';
import { spaceOf } from '../engine/space';
import { DEFAULT_TERMS } from '../games/duel';
import type { DuelTerms, Game } from '../games/game';
import { RUN } from '../games/run';
import { doorsAhead, hasNextSafe, isRun, jobOf, toolsAfter } from '../games/run-standing';
import { KIT_SIZE } from '../heist/kit';
import type { ToolId } from '../run-ids';
import { purposeOf } from '../play/purpose';
import { dealt, type Choices } from './games';
import { Player } from './player';

export const runner = (
  seed = 'hello',
  changes: Partial<Pick<Game, 'id' | 'practice'>> = {},
): Player => new Player({ ...dealt({ mode: 'run' }, seed), ...changes });

export const duellists = (terms: Partial<DuelTerms> = {}, choices: Partial<Choices> = {}): Player =>
  new Player(dealt({ mode: 'duel', terms: { ...DEFAULT_TERMS, ...terms }, ...choices }));

/** The code itself or, if a lock will not let that follow the last row, a step towards it. */
function allowedTowards(board: Board, code: Code): Code {
  const rows = rowsOf(board);
  const last = rows.at(-1)?.guess;
  if (!last || lockProblem(board.rules, rows, code)?.kind !== 'too-many-changes') return code;
  const changed = changedSlots(last, code).slice(0, 2);
  return last.map((symbol, slot) => (changed.includes(slot) ? (code[slot] ?? symbol) : symbol));
}

export function goodGuess(board: Board): Code {
  const left = codesLeft(board);
  const fitting = spaceOf(board.rules).codeOf(left[Math.floor(left.length / 3)] ?? 0);
  return allowedTowards(board, secretOf(board) ?? fitting);
}

/** A strict board allows only codes that fit, so there it may have to be right. */
export function missOf(board: Board): Code {
  const { rules } = board;
  const [first = [], second = first] = needsFit(rules)
    ? Array.from(codesLeft(board).slice(0, 2), (value) => spaceOf(rules).codeOf(value))
    : [0, 1].map((index) => codeAt(rules, index));
  return allowedTowards(board, sameCode(first, secretOf(board) ?? []) ? second : first);
}

/** Plays the board to its end, with so many wrong guesses first. */
export function crack(player: Player, misses = 0): Player {
  if (purposeOf(player.board) === 'secret') player.enter(codeAt(player.board.rules, 77));
  for (let made = 0; isPlaying(player.board); made++) {
    const guess = (made < misses ? missOf : goodGuess)(player.board);
    if (purposeOf(player.board) === 'watching') player.act({ kind: 'robot-guess', guess });
    else player.insistOn(guess);
  }
  return player;
}

/** Takes that door, or the last if there are fewer. With too many tools, it leaves the newest. */
export function goThrough(player: Player, door = 0): Player {
  const { game } = player;
  if (!isRun(game) || !hasNextSafe(game)) return player;
  const leftBehind = toolsAfter(jobOf(game)).at(-1);
  player.byKind({
    kind: 'next-safe',
    door: Math.min(door, doorsAhead(game).length - 1),
    leftBehind,
  });
  return player;
}

/** A run that has just reached this safe. */
export function runnerAt(safe: number, player = runner()): Player {
  for (let next = 2; next <= safe; next++) goThrough(crack(player));
  return player;
}

/** A run at its second safe, with a kit that it need not have earned. It cannot be stored. */
export function runnerWith(kit: readonly ToolId[], seed = 'hello', door = 0): Player {
  const { game } = goThrough(crack(runner(seed)), door);
  if (!isRun(game)) throw new Error('That is no run.');
  const choices = game.choices.map((choice, index) => (index === 1 ? { ...choice, kit } : choice));
  const board = { ...game.board, moves: [] };
  return new Player(RUN.afterGuess({ ...game, choices, board }));
}

/** A run that has just won a fourth tool. */
export function runnerWithTooMany(player = runner()): Player {
  for (;;) {
    const { game } = crack(player);
    if (!isRun(game) || !hasNextSafe(game)) throw new Error('The run has ended first.');
    if (toolsAfter(jobOf(game)).length > KIT_SIZE) return player;
    goThrough(
      player,
      Math.max(
        0,
        doorsAhead(game).findIndex(({ prize }) => prize.tool),
      ),
    );
  }
}

/** A run that is over after so many safes, and still to be signed. */
export function finishedRun(safes: number, player = runner()): Player {
  crack(runnerAt(Math.max(1, safes), player), safes === 0 ? Infinity : 0);
  return crack(goThrough(player), Infinity);
}

export function signedRun(id: string, seed: string, safes: number, initials?: string): Player {
  const player = finishedRun(safes, runner(seed, { id }));
  player.byKind({ kind: 'close-run', initials });
  return player;
}

/** Each turn takes so many guesses, and the last of them is left showing. */
export function playTurns(player: Player, ...guesses: number[]): Player {
  for (const count of guesses) {
    player.byKind({ kind: 'next-turn' });
    crack(player, count - 1);
  }
  return player;
}
