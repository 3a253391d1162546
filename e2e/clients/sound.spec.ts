// What really leaves the game, as PulseAudio gets it.
import { LOCK_IDS } from '../../src-shared/lock-ids';
import { openLab } from '../support/open-lab';
import { expectDraft, expectScreen, MACHINES, SEED } from '../support/test';
import { expect, test as onDesktop } from './support/desktop';
import { PulseAudio } from './support/pulse-audio';
import { burstsOf, firstSound, peakOf, PER_MS, pitchOf, RATE, strengthOf } from './support/waves';

const test = onDesktop.extend({
  pulse: async ({ desktop }, use) => use(await new PulseAudio(desktop).start()),
});

const marks = (more) => ({
  kind: 'marks',
  score: { exact: 1, near: 2 },
  pegs: 4,
  status: 'playing',
  ...more,
});
const win = (more) => marks({ score: { exact: 4, near: 0 }, status: 'won', ...more });
const EVERY_CUE = [
  ...['key', 'choose', 'refuse', 'boot'].map((kind) => ({ kind })),
  ...[1, 2, 3, 4, 5, 6, 7, 'vault', 'podium'].map((prize) => ({ kind: 'tune', prize })),
  ...[1, 2, 3].map((floor) => ({ kind: 'floor', floor })),
  marks({ score: { exact: 0, near: 0 } }),
  ...LOCK_IDS.map((lock) => marks({ locks: [lock] })),
  ...['higher', 'lower'].map((order) => marks({ score: { exact: 1, order } })),
  marks({ isAlarmed: true }),
  marks({ status: 'lost' }),
  ...[1, 2, 3, 4].map((triumph) => win({ triumph })),
  win({ opensSafe: true }),
];

/** The notes as the game means them, worked out with no sound card. */
async function intendedWave(page, notes) {
  const wave = await page.evaluate(
    async ([notes, rate]) => {
      const endMs = Math.max(...notes.map(({ at, duration }) => at + duration));
      const context = new OfflineAudioContext(1, Math.ceil((endMs / 1000 + 0.1) * rate), rate);
      const speaker = window.lab.connectSpeaker(context);
      speaker.gain.value = window.lab.FULL_GAIN;
      window.lab.startNotes(notes, speaker);
      return new Uint8Array((await context.startRendering()).getChannelData(0).buffer).toBase64();
    },
    [notes, RATE],
  );
  const samples = new Float32Array(new Uint8Array(Buffer.from(wave, 'base64')).buffer);
  return samples.subarray(firstSound(samples));
}

const endOf = ({ at, duration }) => at + duration;

/** Sets the recording against the notes themselves: each one's pitch, and the length of the whole. */
function faultsInNotes(heard, notes) {
  const start = Math.min(...notes.map(({ at }) => at));
  const during = (note) =>
    heard.subarray((note.at - start) * PER_MS, (endOf(note) - start) * PER_MS);
  // Loading from tape has notes of one wave each, which have no pitch.
  const pitched = notes.filter(({ duration, hz }) => duration * hz >= 3000);
  const offPitch = pitched.filter((note) => {
    const isAlone = notes.every(
      (other) => other === note || endOf(other) <= note.at + 0.01 || endOf(note) <= other.at + 0.01,
    );
    if (isAlone) return !(Math.abs(pitchOf(during(note)) / note.hz - 1) < 0.005);
    return strengthOf(during(note), note.hz) < 0.1 * note.volume;
  });
  const lengthMs = (heard.length - firstSound(heard.toReversed())) / PER_MS;
  const dueMs = Math.max(...notes.map(endOf)) - start;
  return [
    ...offPitch.map(({ at, hz }) => `no ${hz.toFixed()} Hz at ${at.toFixed()} ms`),
    ...(Math.abs(lengthMs - dueMs) > 1 ? [`${lengthMs} ms long, not ${dueMs}`] : []),
  ];
}

for (const machine of MACHINES) {
  test(`every cue of the ${machine} has its pitches and its length, and neither clips nor clicks`, async ({
    desktop,
    pulse,
  }) => {
    test.slow();
    const cabinet = await desktop.watchGame();
    const { page } = cabinet;
    await openLab(cabinet);
    const speaker = await page.evaluateHandle(() => new window.lab.Speaker());
    await speaker.evaluate((own) => own.setVolume(1));
    const faults = [];
    let loudest = 0;
    for (const cue of EVERY_CUE) {
      const notes = await page.evaluate(
        ([id, cue]) => window.lab.machineById(id).notesFor(cue),
        [machine, cue],
      );
      if (notes.length === 0) continue;
      const intended = await intendedWave(page, notes);
      const heard = await pulse.hear(intended.length / PER_MS, () =>
        speaker.evaluate((own, notes) => own.play(notes), notes),
      );
      // A click, a gap or a clipped peak would each be a difference.
      const stray = heard.findIndex((sample, index) => Math.abs(sample - intended[index]) > 0.002);
      const found = [
        ...faultsInNotes(heard, notes),
        ...(stray < 0 ? [] : [`a click at ${stray / PER_MS} ms`]),
      ];
      faults.push(...found.slice(-3).map((fault) => `${JSON.stringify(cue)}: ${fault}`));
      loudest = Math.max(loudest, peakOf(heard));
    }
    expect(faults).toEqual([]);
    expect(loudest).toBeGreaterThan(0.25);
    expect(loudest).toBeLessThan(0.9);
  });
}

const beepsOf = (samples) =>
  burstsOf(samples).map((burst) => [Math.round(pitchOf(burst)), Math.floor(burst.length / PER_MS)]);
const near = ([hz, ms]) => [expect.closeTo(hz, -1), ms];

/** The Spectrum's BEEP .01,50 for an exact mark, BEEP .01,30 for each near one, and a beep for the miss. */
const ROW_BEEPS = [
  [4699, 10],
  [1480, 10],
  [1480, 10],
  [523, 40],
].map(near);
const hearRow = async (pulse, cabinet) =>
  beepsOf(await pulse.hear(400, () => cabinet.guess('6215')));

test('a row beeps as the original did, and Mute silences it and a tune under way', async ({
  desktop,
  pulse,
}) => {
  const cabinet = await desktop.watchGame(SEED);
  const mute = () => cabinet.page.getByRole('button', { name: 'Mute' }).click();
  expect(await hearRow(pulse, cabinet)).toEqual(ROW_BEEPS);
  await mute();
  expect(peakOf(await pulse.listen(() => cabinet.guess('6215')))).toBe(0);
  await mute();
  expect(await hearRow(pulse, cabinet)).toEqual(ROW_BEEPS);

  const power = () => cabinet.page.getByRole('button', { name: 'Power' }).click();
  await power();
  await pulse.hear(50, power);
  await mute();
  const rest = await pulse.listen(() => undefined);
  expect(peakOf(rest.subarray(-RATE / 2))).toBe(0);
});

for (const machine of MACHINES) {
  test(`on the ${machine}, one hidden code sounds like another`, async ({ desktop, pulse }) => {
    const cabinet = await desktop.watchGame('--mode=set-code', `--machine=${machine}`);
    /** Every sample of every sound that these keys make. Each sound is given the time to end. */
    async function soundOf(keys) {
      const heard = await pulse.listen(async () => {
        for (const key of keys.split(' ')) {
          await cabinet.press(key);
          await cabinet.settled(100);
        }
      });
      await expectDraft(cabinet, '****');
      await pulse.listen(() => cabinet.press(...Array(4).fill('Backspace')));
      return burstsOf(heard).map((burst) =>
        Array.from(burst, (sample) => sample.toFixed(3)).join(),
      );
    }
    const stepping = (...counts) =>
      counts.map((count) => Array(count).fill('ArrowUp').join(' ')).join(' ArrowRight ');

    // The recorder is listening: a row that is not full is refused aloud.
    expect(
      peakOf(await pulse.listen(() => cabinet.press('1', 'Enter', 'Backspace'))),
    ).toBeGreaterThan(0);
    expect(await soundOf('1 1 2 3')).toEqual(await soundOf('6 5 4 6'));
    expect(await soundOf(stepping(1, 1, 1, 1))).toEqual(await soundOf(stepping(6, 2, 5, 3)));
  });
}

const OUTAGES = {
  'the device is unplugged': { begin: (pulse) => pulse.unplug(), end: (pulse) => pulse.plugIn() },
  'the sound server restarts': { begin: (pulse) => pulse.stop(), end: (pulse) => pulse.start() },
};

for (const [outage, { begin, end }] of Object.entries(OUTAGES)) {
  test(`the sound comes back after ${outage}`, async ({ desktop, pulse }) => {
    const cabinet = await desktop.watchGame(SEED);
    expect(await hearRow(pulse, cabinet)).toEqual(ROW_BEEPS);
    await begin(pulse);
    await cabinet.guess('1122');
    await cabinet.settled();
    await end(pulse);
    expect(await hearRow(pulse, cabinet)).toEqual(ROW_BEEPS);
    await expectScreen(cabinet, 'board');
  });
}

test('a game that found no device at first finds one later', async ({ desktop, pulse }) => {
  await pulse.unplug();
  const cabinet = await desktop.watchGame(SEED);
  await cabinet.guess('1122');
  await cabinet.settled();
  await pulse.plugIn();
  // Chromium looks for a device again once nothing has played for five seconds.
  const patiently = { intervals: [8000], timeout: 30_000 };
  await expect
    .poll(async () => beepsOf(await pulse.listen(() => cabinet.guess('6215'))), patiently)
    .toEqual(ROW_BEEPS);
});
