import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Draft } from '../../src-shared/engine/draft';
import { isUnderWay, newGame, play, rowsOf, statusOf } from '../../src-shared/engine/game';
import type { Game, Move } from '../../src-shared/engine/game';
import { CLASSIC_RULES } from '../../src-shared/engine/rules';
import { makeStoredSession, sessionOf } from '../../src-shared/profile/session';
import type { Session, Sessions } from '../../src-shared/profile/session';
import { tell } from '../bridge';

/** 64 bits from the system, as text. */
function randomText(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

const deal = (seed = randomText()): Game => newGame(randomText(), CLASSIC_RULES, seed);

export const useGameStore = defineStore('game', () => {
  const session = shallowRef(sessionOf(deal()));
  const game = computed(() => session.value.game);
  const draft = computed(() => session.value.draft);
  const rows = computed(() => rowsOf(game.value));
  const status = computed(() => statusOf(game.value));
  /** When the last move was played; minus infinity if that was before this launch. */
  const movedAt = shallowRef(-Infinity);
  /** Words for the player, shown until the board next changes. */
  const message = shallowRef('');
  /** Which of a finished game's choices is selected. */
  const choice = shallowRef(0);

  function commit(next: Session): void {
    session.value = next;
    message.value = '';
    tell('saveSession', makeStoredSession(next));
  }

  /** Returns the reason if the move is refused. */
  function makeMove(move: Move): string | null {
    const result = play(game.value, move);
    if (!result.ok) return result.reason;
    movedAt.value = performance.now();
    choice.value = 0;
    commit(sessionOf(result.value));
    return null;
  }

  return {
    session,
    game,
    draft,
    rows,
    status,
    movedAt,
    message,
    choice,
    makeMove,
    restore(sessions: Sessions): void {
      session.value = sessions.classic ?? session.value;
    },
    edit(next: Draft): void {
      commit({ ...session.value, draft: next });
    },
    /** A game that is under way counts as given up. */
    startNew(seed?: string): void {
      if (isUnderWay(game.value)) makeMove({ kind: 'resign' });
      movedAt.value = -Infinity;
      commit(sessionOf(deal(seed)));
    },
  };
});
