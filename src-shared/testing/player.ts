import type { Board } from '../engine/board';
import { codeFromText, type Code } from '../engine/code';
import type { Game, KindAction } from '../games/game';
import type { ActiveGame } from '../play/active-game';
import type { PlayEvent } from '../play/events';
import { pendingQuestions } from '../play/pending-questions';
import { playStateOf, type PlayState } from '../play/play-state';
import type { SavedGame } from '../play/saved-game';
import { updatePlay, type PlayAction } from '../play/update-play';
import { answer } from '../solver/questions';

/** Plays through the pure function, a second between actions unless told otherwise. */
export class Player {
  now = 0;
  events: PlayEvent[] = [];
  state: PlayState;

  constructor(game: Game) {
    this.state = playStateOf({ savedGames: {}, saveSlot: 'classic', fallback: game });
  }

  get active(): ActiveGame {
    return this.state.active;
  }

  get saved(): SavedGame {
    return this.active.saved;
  }

  get game(): Game {
    return this.saved.game;
  }

  get board(): Board {
    return this.game.board;
  }

  act(action: PlayAction, afterMs = 1000): readonly PlayEvent[] {
    this.now += afterMs;
    const { state, events } = updatePlay(this.state, action, this.now);
    this.state = state;
    this.events.push(...events);
    return events;
  }

  byKind(action: KindAction): readonly PlayEvent[] {
    return this.act({ kind: 'by-kind', action });
  }

  /** Has the real solver answer whatever is pending, at once. */
  answerQuestions(keepsNotes = false): this {
    for (const pending of pendingQuestions(this.state, { keepsNotes, isBoardShowing: true })) {
      const action = pending.answered(answer(pending.topic, pending.question));
      if (action) this.act(action);
    }
    return this;
  }

  /** Takes digits, or an array of symbols. */
  type(symbols: string | Code): this {
    const code = typeof symbols === 'string' ? codeFromText(symbols) : symbols;
    for (const symbol of code) this.act({ kind: 'type', symbol });
    return this;
  }

  enter(...rows: (string | Code)[]): this {
    for (const row of rows) this.type(row).act({ kind: 'submit' });
    return this;
  }

  /** As `enter`, but a row that is held back is played all the same. */
  insistOn(row: string | Code): this {
    if (this.enter(row).active.heldBackAt !== null) this.act({ kind: 'submit' });
    return this;
  }

  eventsOf(kind: PlayEvent['kind']): PlayEvent[] {
    return this.events.filter((event) => event.kind === kind);
  }
}
