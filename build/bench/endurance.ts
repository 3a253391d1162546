import { Cabinet } from '../drive/cabinet';
import { ProfileFolder } from '../drive/profile-folder';
import { CAN_READ_PROCESSES, pssMegabytes } from '../drive/processes';
import { ratio, report } from './report';

/** Each round plays a game to its end, switches machine, and lets a frame of both be drawn. */
async function playRounds({ page }: Cabinet, rounds: number): Promise<void> {
  await page.evaluate(async (count) => {
    const press = (code: string, key = ''): void => {
      for (const type of ['keydown', 'keyup'])
        dispatchEvent(new KeyboardEvent(type, { code, key }));
    };
    for (let round = 0; round < count; round++) {
      while (!document.querySelector('[data-secret]')) {
        for (const code of ['Digit1', 'Digit2', 'Digit3', 'Digit4', 'Enter']) press(code);
        await Promise.resolve();
      }
      await new Promise(requestAnimationFrame);
      press('KeyP', 'p');
      press('F2');
      await new Promise(requestAnimationFrame);
    }
  }, rounds);
}

export async function benchEndurance(): Promise<void> {
  if (!CAN_READ_PROCESSES) return;
  const profile = new ProfileFolder().withSettings();
  const cabinet = await Cabinet.launch(profile);
  const devtools = await cabinet.page.context().newCDPSession(cabinet.page);
  const memoryAfter = async (rounds: number): Promise<number> => {
    await playRounds(cabinet, rounds);
    await cabinet.settled();
    await devtools.send('HeapProfiler.collectGarbage');
    await cabinet.settled();
    return pssMegabytes(cabinet.app.process().pid ?? 0);
  };
  const early = await memoryAfter(50);
  const late = await memoryAfter(450);
  report('Memory after 500 games and switches to after 50', ratio(late, early, 'MB'), 'must 1.10x');
  await cabinet.app.close();
  profile.remove();
}
