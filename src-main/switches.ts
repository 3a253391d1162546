// How Chromium is set up for this game.
import type { CommandLine } from 'electron';

type Switches = Pick<CommandLine, 'appendSwitch' | 'getSwitchValue'>;

/** Must run before the app is ready. */
export function setSwitches(commandLine: Switches, env: NodeJS.ProcessEnv): void {
  const addFeature = (name: string, feature: string): void => {
    const given = commandLine.getSwitchValue(name);
    commandLine.appendSwitch(name, given ? `${given},${feature}` : feature);
  };
  // A game that never uses the network and only plays beeps needs no process of its own for either.
  addFeature('disable-features', 'AudioServiceOutOfProcess');
  addFeature('enable-features', 'NetworkServiceInProcess2');

  // Steam loads its overlay into every process, and in the GPU's sandbox the overlay crashes.
  if (env.LD_PRELOAD?.includes('gameoverlayrenderer.so')) {
    commandLine.appendSwitch('disable-gpu-sandbox');
  }
}
