import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { machineById } from '../machines';
import { Sheet } from '../machines/large/sheet';
import { paint } from '../machines/machine';
import type { PageView } from '../model/view';
import { layoutFaults } from './picture-faults';
import { after, LATER } from './views';
import { wordFaults } from './word-faults';

/** Whatever on these pages is cut off, broken or overlaps, on either machine. It looks at no pixels, and so is quick. */
export const pageFaults = (...views: PageView[]): string[] => views.flatMap(faultsOn);

const faultsOn = (view: PageView): string[] =>
  MACHINE_IDS.flatMap((id) => {
    const picture = paint(machineById(id), view, after(LATER));
    const faults = picture instanceof Sheet ? layoutFaults(picture) : [];
    return [...faults, ...wordFaults(view, picture)].map(
      (fault) => `${id}, ${view.title}: ${fault}`,
    );
  });
