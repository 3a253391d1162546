// What a process and its descendants use, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '../../src-shared/numbers';

export const CAN_READ_PROCESSES = process.platform === 'linux';
const TICK_MS = 10;

function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** The fields of /proc/pid/stat after the command's name, which may hold spaces. */
const statOf = (pid: string): string[] =>
  read(`/proc/${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ');

export function familyOf(root: number | string): string[] {
  const pid = String(root);
  const children = readdirSync('/proc').filter(
    (other) => /^\d+$/.test(other) && statOf(other)[1] === pid,
  );
  return [pid, ...children.flatMap(familyOf)];
}

export function pssMegabytes(pid: number): number {
  const kilobytes = (member: string): number =>
    Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${member}/smaps_rollup`))?.[1] ?? 0);
  return sum(familyOf(pid).map(kilobytes)) / 1024;
}

export function cpuMs(pid: number): number {
  return sum(familyOf(pid).flatMap((member) => statOf(member).slice(11, 13).map(Number))) * TICK_MS;
}
