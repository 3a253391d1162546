// Plays runs and duels, with a look at the secret where there is one.
import { codesLeft, isPlaying, secretOf, type Board } from '../engine/board';
import { codeAt, sameCode, type Code } from '../engine/code';
import { needsFit } from '../engine/locks';
import { spaceOf } from '../engine/space';
import { DEFAULT_TERMS } from '../games/duel';
import type { DuelTerms, Game, RunTool } from '../games/game';
import { purposeOf } from '../play/purpose';
import { dealt, type Choices } from './games';
import { Player } from './player';

export const runner = (
  seed = 'hello',
  changes: Partial<Pick<Game, 'id' | 'practice'>> = {},
): Player => new Player({ ...dealt({ mode: 'run' }, seed), ...changes });

export const duellists = (terms: Partial<DuelTerms> = {}, choices: Partial<Choices> = {}): Player =>
  new Player(dealt({ mode: 'duel', terms: { ...DEFAULT_TERMS, ...terms }, ...choices }));

export function goodGuess(board: Board): Code {
  const left = codesLeft(board);
  return secretOf(board) ?? spaceOf(board.rules).codeOf(left[Math.floor(left.length / 3)] ?? 0);
}

/** A strict board allows only codes that fit, so there it may have to be right. */
export function missOf(board: Board): Code {
  const { rules } = board;
  const [first = [], second = first] = needsFit(rules)
    ? Array.from(codesLeft(board).slice(0, 2), (value) => spaceOf(rules).codeOf(value))
    : [0, 1].map((index) => codeAt(rules, index));
  return sameCode(first, secretOf(board) ?? []) ? second : first;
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

/** A run that has just been dealt this safe, with this tool. */
export function runnerAt(safe: number, tool: RunTool = 'peek', player = runner()): Player {
  for (let next = 2; next <= safe; next++)
    crack(player).byKind({ kind: 'next-safe', tool: next === safe ? tool : 'peek' });
  return player;
}

/** A run that is over after so many safes, and still to be signed. */
export function finishedRun(safes: number, player = runner()): Player {
  crack(runnerAt(Math.max(1, safes), 'peek', player), safes === 0 ? Infinity : 0);
  player.byKind({ kind: 'next-safe', tool: 'peek' });
  return crack(player, Infinity);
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
