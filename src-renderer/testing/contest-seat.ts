// Sits at a board or a page of a duel or a run, to see that its words have room.
import { expect, vi } from 'vitest';
import type { ContestStanding } from '../../src-shared/games/contest-standing';
import type { MachineId } from '../../src-shared/machine-ids';
import type { Player } from '../../src-shared/testing/player';
import { machineById } from '../machines';
import type { Sheet } from '../machines/large/sheet';
import { paint } from '../machines/machine';
import type { BoardView } from '../model/board-view';
import { say } from '../model/say';
import type { PageView } from '../model/view';
import { boardScreen } from '../screens/board/board-screen';
import type { Context } from '../screens/context';
import type { Screen } from '../screens/screen';
import { testContext } from './context';
import { layoutFaults, pictureFaults } from './picture-faults';
import { after, LATER } from './views';
import { visit } from './visit';
import { wordFaults } from './word-faults';

export function contestSeat(machine: MachineId, standing: ContestStanding) {
  // No contest has an Original layout.
  const pictureOf = (view: BoardView | PageView): Sheet =>
    paint(machineById(machine), view, after(LATER)) as Sheet;

  /** Colours are slow to check, so on a page they are checked with one selection only. */
  function faultsOf(view: BoardView | PageView): string[] {
    const picture = pictureOf(view);
    const others =
      view.kind === 'page'
        ? view.items.map(({ note = '' }, selected) => ({ ...view, selected, note }))
        : [];
    return [
      ...pictureFaults(machine, picture),
      ...wordFaults(view, picture),
      ...others.flatMap((other) => layoutFaults(pictureOf(other))),
    ];
  }

  function sit(
    { saved }: Player,
    input: Partial<Context['input']>,
    screenOf: (context: Context) => Screen = boardScreen,
    knowsRules = true,
  ) {
    const context = testContext({
      saved,
      preferences: { machine, knowsRules },
      replies: { contestStanding: () => standing },
    });
    Object.assign(context.input, input);
    context.time.now = LATER;
    const place = visit(context, screenOf);
    async function expectWhole(name = 'board'): Promise<void> {
      await vi.waitUntil(() => place.name() === name, { interval: 1 });
      await Promise.resolve();
      const view = place.view();
      if (view.kind !== 'board' && view.kind !== 'page') throw new Error('The machine is not on.');
      expect.soft(faultsOf(view), (view.kind === 'board' && view.heading) || name).toEqual([]);
    }
    const pick = (...ids: (keyof typeof say.choices)[]): void =>
      place.choose(...ids.map((id) => say.choices[id].label));
    return { ...place, context, expectWhole, pick };
  }

  return { pictureOf, sit };
}
