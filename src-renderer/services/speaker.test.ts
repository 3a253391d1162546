// What is heard is tested on real devices, in e2e/clients. This is only when the audio context lives and dies.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Speaker } from './speaker';

const BEEP = [{ at: 0, duration: 100, hz: 440, volume: 1 }];

class FakeNode {
  gain = { value: 0 };
  constructor(context) {
    this.context = context;
  }
  connect = (next) => next;
  start = vi.fn();
  stop = vi.fn();
  disconnect = vi.fn();
}

/** Beeps twice, with a long silence after each, and gives how each context that was opened has ended up. */
async function contextsAfterTwoBeeps(devices) {
  const contexts = [];
  class FakeContext {
    sampleRate = 8000;
    constructor() {
      contexts.push(this);
    }
    createBuffer = (_, length) => ({ getChannelData: () => new Float32Array(length) });
    resume = async () => (this.state = 'running');
    suspend = async () => (this.state = 'suspended');
    close = async () => (this.state = 'closed');
  }
  vi.stubGlobal('AudioContext', FakeContext);
  for (const name of ['GainNode', 'BiquadFilterNode', 'AudioBufferSourceNode'])
    vi.stubGlobal(name, FakeNode);
  vi.stubGlobal('navigator', { mediaDevices: { enumerateDevices: async () => devices } });
  vi.stubGlobal('requestAnimationFrame', (work) => setTimeout(work));

  const speaker = new Speaker();
  speaker.setVolume(1);
  for (const notes of [BEEP, BEEP]) {
    speaker.play(notes);
    await vi.advanceTimersByTimeAsync(50);
    expect(contexts.at(-1).state).toBe('running');
    await vi.runAllTimersAsync();
  }
  return contexts.map(({ state }) => state);
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('with a device, one context serves every sound, and rests between them', async () => {
  expect(await contextsAfterTwoBeeps([{ kind: 'audiooutput' }])).toEqual(['suspended']);
});

test('with none, each sound gets a new context, which looks for one again', async () => {
  expect(await contextsAfterTwoBeeps([{ kind: 'audioinput' }])).toEqual(['closed', 'closed']);
});
