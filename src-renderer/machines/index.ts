import type { MachineId } from '../../src-shared/machine-ids';
import type { Machine } from './machine';

const FOLDERS = import.meta.glob<Machine>('./*/index.ts', { eager: true, import: 'machine' });

export function machineById(id: MachineId): Machine {
  const machine = FOLDERS[`./${id}/index.ts`];
  if (!machine) throw new Error(`There is no machines/${id}/index.ts`);
  return machine;
}
