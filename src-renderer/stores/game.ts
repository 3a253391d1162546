import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { rowsOf, statusOf } from '../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../src-shared/mode-ids';
import type { Table } from '../../src-shared/modes';
import { defaultChoices } from '../../src-shared/modes/dealing';
import type { PlayEvent } from '../../src-shared/play/events';
import { playStateOf, sessionAt, type SavedGames } from '../../src-shared/play/play-state';
import type { Session, Sessions } from '../../src-shared/play/session';
import { updatePlay, type PlayAction } from '../../src-shared/play/update-play';
import { makeStoredSession } from '../../src-shared/profile/session';
import { cueOf, speechOf } from '../screens/board/event-feedback';
import { currentControls } from '../screens/prompts';
import { tell } from '../services/bridge';
import { ask } from '../services/solver';
import { dealFresh } from './dealing';
import { useFeedbackStore } from './feedback';
import { usePreferencesStore } from './preferences';

export const useGameStore = defineStore('game', () => {
  const preferences = usePreferencesStore();
  const savedGames = (sessions: Sessions): SavedGames => ({
    sessions,
    table: preferences.current.table,
    fallback: dealFresh(defaultChoices(DEFAULT_MODE)),
  });
  const state = shallowRef(playStateOf(savedGames({})));
  const session = computed(() => state.value.hand.session);
  const game = computed(() => session.value.game);
  /** Which of a finished game's choices is selected. */
  const choice = shallowRef(0);

  function follow(event: PlayEvent): void {
    if (event.kind === 'changed') tell('saveSession', makeStoredSession(event.session));
    if (event.kind === 'ended')
      window.cabinet.insist('saveSession', makeStoredSession(event.session));
    if (event.kind === 'sat-down') {
      choice.value = 0;
      if (preferences.current.table !== event.table) preferences.change({ table: event.table });
    }
    const [cue, speech] = [cueOf(event), speechOf(event, currentControls())];
    if (cue) useFeedbackStore().play(cue);
    if (speech) useFeedbackStore().announce(speech);
  }

  function act(action: PlayAction): readonly PlayEvent[] {
    const update = updatePlay(state.value, action, performance.now());
    state.value = update.state;
    update.events.forEach(follow);
    return update.events;
  }

  watch(
    game,
    (current, _, onCleanup) => {
      const { rules, codemaker } = current;
      if (codemaker.kind !== 'player' || statusOf(current) !== 'playing') return;
      onCleanup(
        ask(
          'machineGuess',
          { rules, rows: rowsOf(current), strength: codemaker.strength },
          {
            progress: () => undefined,
            fail: () => void act({ kind: 'remark', remark: { kind: 'machine-stuck' } }),
            answer: (guess) => void act({ kind: 'propose', guess }),
          },
        ),
      );
    },
    { flush: 'sync' },
  );

  return {
    state,
    session,
    game,
    draft: computed(() => session.value.draft),
    rows: computed(() => rowsOf(game.value)),
    status: computed(() => statusOf(game.value)),
    choice,
    act,
    sessionAt: (table: Table): Session | undefined => sessionAt(state.value, table),
    restore: (sessions: Sessions): void =>
      void act({ kind: 'restore', saved: savedGames(sessions) }),
    runClock: (isRunning: boolean): void => void act({ kind: 'run-clock', isRunning }),
  };
});
