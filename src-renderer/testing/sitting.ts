// The whole wired game, played as a person would. It needs fake timers.
import { vi } from 'vitest';
import { shallowRef } from 'vue';
import { isDone } from '../../src-shared/contests/contest';
import { contestStandingOf } from '../../src-shared/contests/standing';
import { withGame } from '../../src-shared/course/standing';
import { codeFromText } from '../../src-shared/engine/code';
import { isBlank } from '../../src-shared/engine/draft';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { bySaveSlot } from '../../src-shared/play/saved-game';
import { dailyStandingOf } from '../../src-shared/profile/daily-standing';
import { showsSkill } from '../../src-shared/profile/progress';
import { DEFAULT_PREFERENCES } from '../../src-shared/profile/settings';
import { matches, outcomeOf, statisticsOf } from '../../src-shared/profile/statistics';
import { encodeGame } from '../../src-shared/profile/stored-game';
import { decodeSavedGame, draftToText } from '../../src-shared/profile/stored-saved-game';
import { wireForTest } from './services';

/** The main process's part in saving: the games in play by table, and those that ended. */
function savedProfile() {
  const profile = { savedGames: {}, records: [], preferences: {}, hasPlayed: async () => false };
  const replies = {
    saveGame(stored) {
      const saved = decodeSavedGame(stored);
      const others = Object.values(profile.savedGames).filter(
        ({ game }) => game.id !== saved.game.id,
      );
      profile.savedGames = bySaveSlot([...others, saved]);
      if (isDone(saved.game))
        profile.records.push({
          ...saved,
          machine: 'spectrum',
          finishedAt: new Date().toISOString(),
        });
    },
    savePreferences: (change) => Object.assign(profile.preferences, change),
    hasPlayed: () => profile.hasPlayed(),
    dailyStanding: (day) => dailyStandingOf(profile.records, day),
    courseStanding: () => profile.records.map(({ game }) => game).reduce(withGame, {}),
    contestStanding: () => contestStandingOf(profile.records.map(({ game }) => game)),
    history({ filter }) {
      const records = profile.records.filter((record) => matches(outcomeOf(record), filter));
      return { total: records.length, records: records.toReversed() };
    },
    recentGames: () => profile.records.filter((record) => showsSkill(outcomeOf(record))),
    statistics: ({ filter, today }) => statisticsOf(profile.records.map(outcomeOf), filter, today),
  };
  return Object.assign(profile, {
    replies,
    request: async (name, message) => replies[name]?.(message),
  });
}

export class Sitting {
  disk = savedProfile();
  today = shallowRef(359);
  dealt = 0;

  /** Launches the game, again if need be, on what has been saved. */
  async launch(launch = {}) {
    const { savedGames, preferences, request } = this.disk;
    // The game that was running must not follow the new calendar.
    const today = (this.today = shallowRef(this.today.value));
    this.app = await wireForTest({
      request,
      today: () => today.value,
      randomText: () => `random-${++this.dealt}`,
      startup: {
        launch,
        savedGames: bySaveSlot(Object.values(savedGames).filter(({ game }) => !isDone(game))),
        preferences: {
          ...DEFAULT_PREFERENCES,
          bootedMachines: MACHINE_IDS,
          offersCourse: false,
          ...preferences,
        },
      },
    });
    return this.pause();
  }

  get view() {
    return this.app.view.value;
  }

  get screen() {
    return this.view.name ?? this.view.kind;
  }

  get words() {
    return this.view.blocks
      .flatMap((block) => block.text ?? block.rows?.map((row) => row.join(' ')) ?? [])
      .join('\n');
  }

  get saved() {
    return this.app.stores.play.state.active.saved;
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

  async send(...intents) {
    for (const intent of intents) {
      this.app.dispatch(typeof intent === 'string' ? { kind: intent } : intent, 'keyboard');
      await this.pause();
    }
  }

  type(digits) {
    return this.send(...codeFromText(digits).map((symbol) => ({ kind: 'symbol', symbol })));
  }

  async guess(...rows) {
    for (const row of rows) {
      await this.type(row);
      if (!isBlank(this.saved.draft)) await this.send('fire');
    }
  }

  /** As `guess`, but a row that is held back is played all the same. */
  async insistOn(row) {
    await this.guess(row);
    if (this.view.messageSubmits) await this.send('fire');
  }

  indexOf(label) {
    const labels = this.view.choices ?? this.view.items.map((item) => item.label);
    const index = labels.findIndex((each) => each.startsWith(label));
    if (index < 0) throw new Error(`No item "${label}" among: ${labels.join(', ')}`);
    return index;
  }

  async choose(...labels) {
    for (const label of labels) await this.send({ kind: 'choose', index: this.indexOf(label) });
  }

  async menu(...labels) {
    await this.send('menu');
    await this.choose(...labels);
  }

  /** As a second launch does. */
  ask(request) {
    this.app.emit('launch', request);
    return this.pause();
  }
}
