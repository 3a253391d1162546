import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { machineById } from '../machines';
import type { Sheet } from '../machines/large/sheet';
import { paint } from '../machines/machine';
import type { PageView } from '../model/view';
import { layoutFaults, selectionFaults } from './picture-faults';
import { after, LATER } from './views';

/** Whatever is cut off or overlaps on these pages, on either machine. */
export const pageFaults = (...views: PageView[]): string[] =>
  views.flatMap((view) =>
    MACHINE_IDS.flatMap((machine) => {
      const sheet = paint(machineById(machine), view, after(LATER)) as Sheet;
      const faults = [...layoutFaults(sheet), ...selectionFaults(view, sheet)];
      return faults.map((fault) => `${machine}, ${view.title}: ${fault}`);
    }),
  );
