import { watch } from 'vue';
import { rowsOf, statusOf } from '../../src-shared/engine/game';
import { gameInPlay, type Needs } from '../screens/context';

/** The machine as codebreaker: whenever the player is the one to give marks, it thinks of a guess. */
export function startMachineGuesser(context: Needs<'play' | 'solver'>): void {
  const { play, solver } = context;
  watch(
    () => gameInPlay(context),
    (game, _, onCleanup) => {
      const { rules, codemaker } = game;
      if (codemaker.kind !== 'player' || statusOf(game) !== 'playing') return;
      const question = { rules, rows: rowsOf(game), strength: codemaker.strength };
      const cancel = solver.ask('machineGuess', question, {
        answer: (guess) => play.act({ kind: 'propose', guess }),
        fail: () => play.act({ kind: 'tell', message: { kind: 'machine-stuck' } }),
      });
      onCleanup(cancel);
    },
    { immediate: true, flush: 'sync' },
  );
}
