import { watch } from 'vue';
import { disguiseFor } from '../../src-shared/contests/rivals';
import type { Code } from '../../src-shared/engine/code';
import { rowsOf, statusOf } from '../../src-shared/engine/game';
import { purposeOf } from '../../src-shared/play/purpose';
import { gameInPlay, type Needs } from '../screens/context';

/** From one of its rows to the next, unless it has to think for longer. */
const PACE_MS = 1600;

/** A duel's rival guesses at a pace that can be followed, and only while the board is showing. */
export function startRival(
  context: Needs<'play' | 'solver' | 'now'>,
  isWatched: () => boolean,
): void {
  const { play, solver, now } = context;
  watch(
    () => isWatched() && gameInPlay(context),
    (game, _, onCleanup) => {
      if (!game || !game.duel?.rival) return;
      if (purposeOf(game) !== 'watching' || statusOf(game) !== 'playing') return;
      const { toSolver, toBoard } = disguiseFor(game.rules, game.duel);
      const rows = rowsOf(game).map((row) => ({ ...row, guess: toSolver(row.guess) }));
      const dueAt = now() + PACE_MS;
      let timer: ReturnType<typeof setTimeout> | undefined;
      function answer(guess: Code): void {
        timer = setTimeout(
          () => play.act({ kind: 'rival-guess', guess: toBoard(guess) }),
          dueAt - now(),
        );
      }
      const cancel = solver.ask(
        'machineGuess',
        { rules: game.rules, rows, strength: game.duel.rival },
        { answer, fail: () => play.act({ kind: 'tell', message: { kind: 'machine-stuck' } }) },
      );
      onCleanup(() => {
        cancel();
        clearTimeout(timer);
      });
    },
    { immediate: true, flush: 'sync' },
  );
}
