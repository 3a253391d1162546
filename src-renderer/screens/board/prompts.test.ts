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
    if (mode === 'machine-breaks') context.play.act({ kind: 'robot-guess', guess: [1, 1, 2, 3] });
    const { hotspots } = paint(machineById(id), boardScreen(context).view(), after(LATER));
    return (kind) => hotspots.filter(({ intent }) => intent.kind === kind);
  }

  test('has one button that submits marks, and one that adds each mark', () => {
    const targets = clicksOn('machine-breaks', 'pointer');
    expect(targets('button').map(({ intent }) => intent.button)).toEqual(['fire', 'erase']);
    expect(targets('symbol').map(({ intent }) => intent.symbol)).toEqual([1, 2]);
  });

  test('cannot submit a row that is not full', () => {
    const buttons = clicksOn('devious', 'keyboard')('button').map(({ intent }) => intent.button);
    expect(buttons).toEqual(['hint', 'notes', 'fill', 'erase', 'hold', 'aids']);
  });
});
