// The whole wired game, played as a person would. It needs fake timers.
import { HISTORY_PAGE } from '../../src-shared/bridge';
import { vi } from 'vitest';
import { nextTick, shallowRef } from 'vue';
import type { LaunchRequest } from '../../src-shared/bridge';
import { secretOf } from '../../src-shared/engine/board';
import { codeFromText, codeToText } from '../../src-shared/engine/code';
import { isBlank } from '../../src-shared/engine/draft';
import { contestStandingOf } from '../../src-shared/games/contest-standing';
import type { Fingerprint } from '../../src-shared/games/fingerprint';
import { isLapse, isOver } from '../../src-shared/games/kinds';
import { withGame } from '../../src-shared/games/level';
import { hasShown } from '../../src-shared/games/practice';
import type { LanguageId } from '../../src-shared/languages';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { bySaveSlot, type SavedGames } from '../../src-shared/play/saved-game';
import { dailyStandingOf } from '../../src-shared/profile/daily-standing';
import { encodeGame } from '../../src-shared/profile/game-codec';
import { showsSkill } from '../../src-shared/profile/progress';
import type { GameRecord } from '../../src-shared/profile/record';
import { DEFAULT_PREFERENCES, type Preferences } from '../../src-shared/profile/settings';
import { matches, outcomeOf, statisticsOf } from '../../src-shared/profile/statistics';
import {
  decodeSavedGame,
  draftToText,
  type StoredSavedGame,
} from '../../src-shared/profile/stored-saved-game';
import type { Intent } from '../model/intent';
import { boardIn } from '../model/view';
import { indexOfLabel, nameOf, wordsOn } from './reading';
import { requestsTo, type Replies } from './replies';
import { wireForTest, type WiredGame } from './services';

/** The main process's part in saving: the saved games by save slot, and the games that ended. */
class SavedProfile {
  savedGames: SavedGames = {};
  readonly records: GameRecord[] = [];
  readonly preferences: Partial<Preferences> = {};
  hasPlayed = async (code: Fingerprint) => this.records.some(({ game }) => hasShown(game, code));

  readonly replies: Replies = {
    saveGame: (stored) => void this.save(stored),
    savePreferences: (change) => void Object.assign(this.preferences, change),
    hasPlayed: (code) => this.hasPlayed(code),
    dailyStanding: (day) => dailyStandingOf(this.records, day),
    courseStanding: () => this.records.map(({ game }) => game).reduce(withGame, {}),
    contestStanding: () => contestStandingOf(this.records.map(({ game }) => game)),
    history: ({ filter, page }) => {
      const records = this.records.filter((record) => matches(outcomeOf(record), filter));
      return {
        total: records.length,
        records: records
          .toReversed()
          .slice(page * HISTORY_PAGE)
          .slice(0, HISTORY_PAGE),
      };
    },
    recentGames: () => this.records.filter((record) => showsSkill(outcomeOf(record))),
    statistics: ({ filter, today }) => statisticsOf(this.records.map(outcomeOf), filter, today),
  };

  private save(stored: StoredSavedGame): void {
    const saved = decodeSavedGame(stored);
    if (!saved) throw new Error(`This game could not be read back: ${JSON.stringify(stored)}`);
    const others = Object.values(this.savedGames).filter(({ game }) => game.id !== saved.game.id);
    if (!isLapse(saved.game)) this.savedGames = bySaveSlot([...others, saved]);
    if (isOver(saved.game) && !this.records.some(({ game }) => game.id === saved.game.id))
      this.records.push({ ...saved, machine: 'spectrum', finishedAt: new Date().toISOString() });
  }
}

/** The kinds of intent that have nothing more to them. */
type Bare<I = Intent> = I extends Intent ? (keyof I extends 'kind' ? I['kind'] : never) : never;

export class Sitting {
  disk = new SavedProfile();
  today = shallowRef(359);
  dealt = 0;
  language: LanguageId = 'en';
  private launched: WiredGame | undefined;

  /** Launches the game, again if need be, on what has been saved. */
  async launch(launch: LaunchRequest = {}) {
    // The game that was running hears first of any change of day.
    await nextTick();
    const { savedGames, preferences, replies } = this.disk;
    // The game that was running must not follow the new calendar.
    const today = (this.today = shallowRef(this.today.value));
    this.launched = await wireForTest({
      request: requestsTo(replies),
      today: () => today.value,
      randomText: () => `random-${++this.dealt}`,
      startup: {
        launch,
        language: this.language,
        savedGames: bySaveSlot(Object.values(savedGames).filter(({ game }) => !isOver(game))),
        preferences: {
          ...DEFAULT_PREFERENCES,
          bootedMachines: [...MACHINE_IDS],
          offersCourse: false,
          ...preferences,
        },
      },
    });
    return this.pause();
  }

  get app(): WiredGame {
    if (!this.launched) throw new Error('The game has not been launched.');
    return this.launched;
  }

  get view() {
    return this.app.view.value;
  }

  get screen() {
    return nameOf(this.view);
  }

  get words() {
    return wordsOn(this.view);
  }

  get saved() {
    return this.app.stores.play.state.active.saved;
  }

  get board() {
    return this.saved.game.board;
  }

  get draft() {
    return draftToText(this.saved.draft);
  }

  get recorded() {
    return this.disk.records.map(({ game }) => encodeGame(game));
  }

  /** Longer than any guard against a stray press. */
  async pause(ms = 1000) {
    await vi.advanceTimersByTimeAsync(ms);
    return this;
  }

  async send(...intents: (Intent | Bare)[]) {
    for (const intent of intents) {
      this.app.dispatch(typeof intent === 'string' ? { kind: intent } : intent, 'keyboard');
      await this.pause();
    }
  }

  type(digits: string) {
    return this.send(
      ...codeFromText(digits).map((symbol) => ({ kind: 'symbol', symbol }) as const),
    );
  }

  async guess(...rows: string[]) {
    for (const row of rows) {
      await this.type(row);
      if (!isBlank(this.saved.draft)) await this.send('fire');
    }
  }

  /** As `guess`, but a row that is held back is played all the same. */
  async insistOn(row: string) {
    await this.guess(row);
    if (boardIn(this.view)?.messageSubmits) await this.send('fire');
  }

  /** Guesses the secret. */
  crack() {
    return this.guess(codeToText(secretOf(this.board) ?? []));
  }

  typeText(text: string) {
    for (const character of text)
      this.app.inputLink.receiver.offerText({ kind: 'character', character });
  }

  indexOf(label: string) {
    return indexOfLabel(this.view, label);
  }

  async choose(...labels: string[]) {
    for (const label of labels) await this.send({ kind: 'choose', index: this.indexOf(label) });
  }

  async menu(...labels: string[]) {
    await this.send('menu');
    await this.choose(...labels);
  }

  /** As a second launch does. */
  ask(request: LaunchRequest) {
    this.app.emit('launch', request);
    return this.pause();
  }
}
