import { describe, expect, test } from 'vitest';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { dealt } from '../../../src-shared/testing/games';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { testContext } from '../../testing/context';
import { after, LATER } from '../../testing/views';
import { boardScreen } from './board-screen';

describe.each(MACHINE_IDS)('a click on the board of the %s', (id) => {
  function clicksOn(mode, device) {
    const context = testContext({ game: dealt({ mode }), preferences: { machine: id } });
    context.input.device = device;
    if (mode === 'machine-breaks') context.play.act({ kind: 'propose', guess: [1, 1, 2, 3] });
    const { hotspots } = paint(machineById(id), boardScreen(context).view(), after(LATER));
    return (kind) => hotspots.filter(({ intent }) => intent.kind === kind);
  }

  test('submits marks only where it says so, and the marks in the prompt add themselves', () => {
    const targets = clicksOn('machine-breaks', 'pointer');
    const [done, ...others] = targets('fire');
    expect([done.width / 8, others]).toEqual(['[ Done ]'.length, []]);
    const inPrompt = targets('symbol').filter(({ y }) => y === done.y - 8);
    expect(inPrompt.map(({ intent }) => intent.symbol)).toEqual([1, 2]);
  });

  test('submits nothing from a prompt about the keys', () => {
    expect(clicksOn('devious', 'keyboard')('fire')).toEqual([]);
  });
});
