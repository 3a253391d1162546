// Measuring recorded sound. Samples run from -1 to 1.
export const RATE = 48_000;
export const PER_MS = RATE / 1000;
/** 60 dB under the loudest. */
const AUDIBLE = 0.001;

const isAudible = (sample) => Math.abs(sample) > AUDIBLE;
export const firstSound = (samples) => samples.findIndex(isAudible);
export const peakOf = (samples) =>
  samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);

/** The stretches of sound between silences of 2 ms or more. */
export function burstsOf(samples) {
  const bursts = [];
  samples.forEach((sample, index) => {
    if (!isAudible(sample)) return;
    if (!(index - bursts.at(-1)?.last < 2 * PER_MS)) bursts.push({ first: index });
    bursts.at(-1).last = index;
  });
  return bursts.map(({ first, last }) => samples.subarray(first, last + 1));
}

/** Of one voice, from the places at which it falls through zero. The filter rings at each end, so those are left out. */
export function pitchOf(samples) {
  const falls = [];
  for (let index = PER_MS / 2; index < samples.length - PER_MS / 2; index++) {
    const [here, next] = [samples[index], samples[index + 1]];
    if (here > 0 && next <= 0) falls.push(index + here / (here - next));
  }
  return (RATE * (falls.length - 1)) / (falls.at(-1) - falls[0]);
}

/** The height of the sine wave of this pitch that the samples hold. It finds one voice in a chord. */
export function strengthOf(samples, hz) {
  let [along, across] = [0, 0];
  samples.forEach((sample, index) => {
    along += sample * Math.cos((2 * Math.PI * hz * index) / RATE);
    across += sample * Math.sin((2 * Math.PI * hz * index) / RATE);
  });
  return (2 * Math.hypot(along, across)) / samples.length;
}
