import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Code } from '../../src-shared/engine/code';
import { codeText } from '../model/text';
import { ask } from '../services/solver';
import { useFeedbackStore } from './feedback';
import { useGameStore } from './game';

/** The machine as codebreaker: whenever the player is the one to give marks, it thinks of a guess. */
export const useBreakerStore = defineStore('breaker', () => {
  const store = useGameStore();
  const guess = shallowRef<Code | null>(null);

  watch(
    () => store.game,
    ({ rules, codemaker }, _, onCleanup) => {
      guess.value = null;
      if (codemaker.kind !== 'player' || store.status !== 'playing') return;
      const { rows } = store;
      const cancel = ask(
        'machineGuess',
        { rules, rows, strength: codemaker.strength },
        {
          progress: () => undefined,
          fail: () => (store.message = 'The machine is stuck. Start a new game.'),
          answer(code) {
            guess.value = code;
            useFeedbackStore().announce(`Guess ${rows.length + 1}: ${codeText(code)}. Mark it.`);
          },
        },
      );
      onCleanup(cancel);
    },
    { immediate: true, flush: 'sync' },
  );

  return { guess };
});
