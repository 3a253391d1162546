// Random sequences of all that can happen to the files, against a model of which games are where.
import * as fs from 'node:fs';
import { basename } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { statisticsOf } from '../../src-shared/profile/statistics';
import { SEEDED } from '../../src-shared/testing/arbitraries';
import { gameOf } from '../../src-shared/testing/games';
import { Computer, wonGame } from './testing/computer';
import { disk, diskError } from './testing/faulty-disk';

vi.mock('node:fs/promises', async (original) =>
  (await import('./testing/faulty-disk')).withFaults(await original()),
);

const FILES = ['games.jsonl', 'unfinished.json', 'settings.json'];
const COPIES = FILES.map((name) => name.replace('.', '.last-good.'));

/** Each gives the file's new content, or null to delete it. */
const DAMAGE = {
  emptied: () => '',
  zeroed: (text) => '\0'.repeat(text.length),
  cut: (text, share) => text.slice(0, text.length * share),
  'cut at a line': (text, share) => text.slice(0, text.indexOf('\n', text.length * share) + 1),
  'missing a line': (text) => text.slice(text.indexOf('\n') + 1),
  deleted: () => null,
};

/** Which changes the disk refuses. */
const FAULTS = {
  all: () => true,
  history: (_, path) => basename(path).startsWith('games.'),
  backups: (_, path) => basename(path).includes('backup'),
  renames: (change) => change === 'rename',
  removals: (change) => change === 'rm',
};

const idsIn = (path) => JSON.parse(fs.readFileSync(path, 'utf8')).games.map(({ id }) => id);

/** A game that the player was told is not being saved has to reach the disk before the next blow. */
async function heal(_, computer) {
  disk.beforeChange = undefined;
  await computer.profile.whileStill(async () => {});
}

const STEPS = {
  async play(model, { profile }) {
    const id = model.begun ?? `game-${model.finished.size}`;
    await profile.saveGame(wonGame(id));
    model.begun = undefined;
    model.finished.add(id);
    model.counted.add(id);
  },
  async begin(model, { profile }) {
    model.begun = `game-${model.finished.size}`;
    await profile.saveGame(savedGameOf(gameOf('1234', ['1111'], { id: model.begun })));
  },
  async backUp(model, computer) {
    const path = await computer.backUp();
    if (path) expect(new Set(idsIn(path))).toEqual(model.counted);
  },
  async reset(model, computer) {
    if ((await computer.reset()).ok) model.counted.clear();
  },
  async restore(model, computer, { share }) {
    const paths = (await computer.backups()).sort();
    const path = paths[Math.floor(paths.length * share)];
    if (!path) return;
    const { ok, value } = await computer.transfers.restore(path);
    expect(ok || disk.beforeChange !== undefined).toBe(true);
    if (!ok) return;
    const added = idsIn(path).filter((id) => !model.counted.has(id));
    expect(value).toBe(added.length);
    for (const id of added) model.counted.add(id);
  },
  async restart(model, computer) {
    await heal(model, computer);
    await computer.restart();
  },
  async damage(model, computer, { file, damage, share }) {
    await heal(model, computer);
    await computer.restart((folder) => {
      if (!fs.existsSync(folder.file(file))) return;
      const content = DAMAGE[damage](folder.read(file), share);
      if (content !== null) return folder.write(file, content);
      fs.rmSync(folder.file(file));
      if (file === 'games.jsonl') model.counted.clear();
    });
  },
  failWrites(_, __, { fault }) {
    disk.beforeChange = (change, path) => {
      if (FAULTS[fault](change, path)) throw diskError('ENOSPC');
    };
  },
  heal,
};

const anyStep = fc.record({
  name: fc.constantFrom(...Object.keys(STEPS), 'play', 'play', 'restore', 'damage'),
  file: fc.constantFrom(...FILES, ...COPIES, 'games.jsonl', 'games.jsonl'),
  damage: fc.constantFrom(...Object.keys(DAMAGE)),
  fault: fc.constantFrom(...Object.keys(FAULTS)),
  share: fc.nat(9).map((tenths) => tenths / 10),
  /** Counting reads the history, and a step that finds it unread must be safe too. */
  counts: fc.boolean(),
});

async function expectCounted(model, { profile }) {
  const games = await profile.finishedGames();
  expect(games.map(({ id }) => id).sort()).toEqual([...model.counted].sort());
  expect(statisticsOf(games, {}, 0).played).toBe(model.counted.size);
}

async function expectOnDisk(model, computer) {
  await STEPS.restart(model, computer);
  await expectCounted(model, computer);
  const lines = computer.folder.read('games.jsonl').split('\n').filter(Boolean);
  const recorded = lines.map((line) => JSON.parse(line).id);
  expect(recorded.sort()).toEqual([...model.counted].sort());
  const backedUp = (await computer.backups()).flatMap(idsIn);
  expect(new Set([...recorded, ...backedUp])).toEqual(model.finished);
}

test('no finished game is lost from both the history and its backups, or counted twice', async () => {
  const property = fc.asyncProperty(
    fc.array(anyStep, { minLength: 8, maxLength: 25, size: 'max' }),
    async (steps) => {
      const computer = await new Computer().start();
      const model = { finished: new Set(), counted: new Set(), begun: undefined };
      try {
        for (const step of steps) {
          await STEPS[step.name](model, computer, step);
          if (step.counts) await expectCounted(model, computer);
        }
        await expectOnDisk(model, computer);
      } finally {
        disk.beforeChange = undefined;
        await computer.remove();
      }
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 60 });
});
