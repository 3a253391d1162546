import { codeFromText } from '../engine/code';
import { playStateOf } from '../play/play-state';
import { updatePlay } from '../play/update-play';

/** Plays through the pure function, a second between actions unless told otherwise. */
export class Player {
  now = 0;
  events = [];

  constructor(game) {
    this.state = playStateOf({ savedGames: {}, saveSlot: 'classic', fallback: game });
  }

  get active() {
    return this.state.active;
  }

  get saved() {
    return this.active.saved;
  }

  get game() {
    return this.saved.game;
  }

  act(action, afterMs = 1000) {
    this.now += afterMs;
    const { state, events } = updatePlay(this.state, action, this.now);
    this.state = state;
    this.events.push(...events);
    return events;
  }

  /** Takes digits, or an array of symbols. */
  type(symbols) {
    const code = typeof symbols === 'string' ? codeFromText(symbols) : symbols;
    for (const symbol of code) this.act({ kind: 'type', symbol });
    return this;
  }

  enter(...rows) {
    for (const row of rows) this.type(row).act({ kind: 'submit' });
    return this;
  }

  /** As `enter`, but a row that is held back is played all the same. */
  insistOn(row) {
    if (this.enter(row).active.heldBackAt !== null) this.act({ kind: 'submit' });
    return this;
  }

  eventsOf(kind) {
    return this.events.filter((event) => event.kind === kind);
  }
}
