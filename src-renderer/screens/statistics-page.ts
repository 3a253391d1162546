import { shallowRef } from 'vue';
import { CLASSIC_RULES } from '../../src-shared/engine/rules';
import { MACHINE_IDS, type MachineId } from '../../src-shared/machine-ids';
import { range } from '../../src-shared/numbers';
import type { Statistics } from '../../src-shared/profile/statistics';
import { machineById } from '../machines';
import { useNavigationStore } from '../stores/navigation';
import { backItem, picker } from './items';
import { text } from './page';
import type { Block } from './view';

function figures({ played, won, streak, bestStreak, distribution }: Statistics): Block[] {
  const most = Math.max(1, ...distribution);
  const bars = range(CLASSIC_RULES.tries).map((index) => {
    const wins = distribution[index] ?? 0;
    return { label: String(index + 1), length: wins / most, value: String(wins) };
  });
  return [
    {
      kind: 'table',
      rows: [
        ['Played', String(played)],
        ['Won', played ? `${won} (${Math.round((100 * won) / played)}%)` : '0'],
        ['Streak', String(streak)],
        ['Best streak', String(bestStreak)],
      ],
    },
    { kind: 'bars', caption: 'Wins by guesses taken', bars },
  ];
}

export function openStatistics(): void {
  const machine = shallowRef<MachineId>();
  const statistics = shallowRef<Statistics>();
  const show = async (chosen?: MachineId): Promise<void> => {
    machine.value = chosen;
    statistics.value = await window.cabinet.request('statistics', { machine: chosen });
  };
  const nameOf = (id?: MachineId): string => (id ? machineById(id).name : 'All');

  void show();
  useNavigationStore().open(() => ({
    screen: 'statistics',
    title: 'Statistics',
    blocks: statistics.value ? figures(statistics.value) : [text('Counting...')],
    items: [
      picker('Machine', [undefined, ...MACHINE_IDS], machine.value, nameOf, (id) => void show(id)),
      backItem(),
    ],
  }));
}
