// How Chromium is set up for this game. All of it must be done before the app is ready.
import { availableParallelism } from 'node:os';
import type { CommandLine } from 'electron';

type Switches = Pick<CommandLine, 'appendSwitch' | 'getSwitchValue'>;

/** Chromium's own limit. */
const MOST_RASTER_THREADS = 4;

export function setSwitches(commandLine: Switches, env: NodeJS.ProcessEnv): void {
  const addFeature = (name: string, feature: string): void => {
    const given = commandLine.getSwitchValue(name);
    commandLine.appendSwitch(name, given ? `${given},${feature}` : feature);
  };
  // Saves two processes: the game never uses the network, and only plays beeps.
  addFeature('disable-features', 'AudioServiceOutOfProcess');
  addFeature('enable-features', 'NetworkServiceInProcess2');

  // To draw the furniture, a GPU would first compile some thirty shaders, freezing the picture for a
  // second or more. The tube's WebGL and the compositing stay on the GPU.
  commandLine.appendSwitch('disable-gpu-rasterization');
  // By default Chromium draws on only half of the cores.
  commandLine.appendSwitch(
    'num-raster-threads',
    String(Math.min(MOST_RASTER_THREADS, availableParallelism())),
  );

  // Steam loads its overlay into every process, and in the GPU's sandbox the overlay crashes.
  if (env.LD_PRELOAD?.includes('gameoverlayrenderer.so')) {
    commandLine.appendSwitch('disable-gpu-sandbox');
  }
}

/** On Linux a new window has the GTK theme's colour until its first frame, whatever colour it is given. */
export function darkenGtkTheme(env: NodeJS.ProcessEnv): void {
  // Keep a dark or high-contrast theme that the player chose. Adwaita is built into GTK, so it is
  // always there.
  if (!/dark|contrast/i.test(env.GTK_THEME ?? '')) env.GTK_THEME = 'Adwaita:dark';
}
