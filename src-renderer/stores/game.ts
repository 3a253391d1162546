import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { emptyDraft, isBlank } from '../../src-shared/engine/draft';
import { play, rowsOf, statusOf, type Game } from '../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../src-shared/mode-ids';
import type { Table } from '../../src-shared/modes';
import { defaultChoices } from '../../src-shared/modes/dealing';
import { isUnderWay, tableOf } from '../../src-shared/modes/tables';
import { sessionOf, type Session, type Sessions } from '../../src-shared/play/session';
import { makeStoredSession } from '../../src-shared/profile/session';
import { tell } from '../services/bridge';
import { Clock } from './clock';
import { dealFresh } from './dealing';
import { usePreferencesStore } from './preferences';

/** The game on each table, and the one that the player is sitting at. */
export const useGameStore = defineStore('game', () => {
  const preferences = usePreferencesStore();
  const clock = new Clock();
  const session = shallowRef(sessionOf(dealFresh(defaultChoices(DEFAULT_MODE))));
  const others = shallowRef<Sessions>({});
  const game = computed(() => session.value.game);
  const draft = computed(() => session.value.draft);
  const rows = computed(() => rowsOf(game.value));
  const status = computed(() => statusOf(game.value));
  /** When the last move was played; minus infinity if that was before the player sat down. */
  const movedAt = shallowRef(-Infinity);
  /** Whether no move has been played since the launch. */
  const isFresh = shallowRef(true);
  /** Words for the player, shown until the board next changes. */
  const message = shallowRef('');
  /** Which of a finished game's choices is selected. */
  const choice = shallowRef(0);

  const sessionAt = (table: Table): Session | undefined =>
    table === tableOf(game.value) ? session.value : others.value[table];
  const isUntouched = (): boolean => rows.value.length === 0 && isBlank(draft.value);

  function save(saved: Session): void {
    // A result must not show before it is safe, or a kill could take back a game seen to end.
    if (statusOf(saved.game) === 'playing') tell('saveSession', makeStoredSession(saved));
    else window.cabinet.insist('saveSession', makeStoredSession(saved));
  }

  function change(changes: Partial<Session>): void {
    if (isUntouched()) clock.set(0);
    session.value = { ...session.value, ...changes, elapsedMs: clock.elapsedMs };
    message.value = '';
    save(session.value);
  }

  /** Shows a session, and leaves the last one on its table. */
  function sitAt(next: Session): void {
    others.value = {
      ...others.value,
      [tableOf(game.value)]: { ...session.value, elapsedMs: clock.elapsedMs },
    };
    session.value = next;
    clock.set(next.elapsedMs);
    [movedAt.value, message.value, choice.value] = [-Infinity, '', 0];
    if (preferences.current.table !== tableOf(next.game))
      preferences.change({ table: tableOf(next.game) });
  }

  return {
    session,
    game,
    draft,
    rows,
    status,
    movedAt,
    isFresh,
    message,
    choice,
    sessionAt,
    sitAt,
    change,
    restore(sessions: Sessions): void {
      const classic = sessions.classic ?? sessionOf(dealFresh(defaultChoices(DEFAULT_MODE)));
      session.value = sessions[preferences.current.table] ?? classic;
      others.value = sessions;
      clock.set(session.value.elapsedMs);
    },
    /** Takes the game after a move, with a fresh row. */
    advance(next: Game): void {
      movedAt.value = performance.now();
      isFresh.value = false;
      change({ game: next, draft: emptyDraft(next.rules.pegs) });
    },
    /** A game that is under way on the same table counts as given up. */
    begin(next: Game): void {
      const replaced = sessionAt(tableOf(next));
      const resigned =
        replaced && isUnderWay(replaced.game) && play(replaced.game, { kind: 'resign' });
      if (resigned && resigned.ok) save({ ...replaced, game: resigned.value });
      sitAt(sessionOf(next));
      save(session.value);
    },
    runClock(isRunning: boolean): void {
      clock.run(isRunning);
      if (isRunning || status.value !== 'playing' || isUntouched()) return;
      session.value = { ...session.value, elapsedMs: clock.elapsedMs };
      save(session.value);
    },
  };
});
