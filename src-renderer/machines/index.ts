import type { MachineId } from '../../src-shared/machine-ids';
import { ATARI } from './atari';
import type { Machine } from './machine';
import { SPECTRUM } from './spectrum';

const MACHINES: Record<MachineId, Machine> = { spectrum: SPECTRUM, atari: ATARI };

export const machineById = (id: MachineId): Machine => MACHINES[id];
