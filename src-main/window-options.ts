import type { BrowserWindowConstructorOptions, Rectangle } from 'electron';
import type { WindowPlace } from '../src-shared/profile/settings';
import type { Flags } from './flags';

const SMALLEST = { width: 400, height: 300 };
/** How much of a window's top edge must be on a monitor for a mouse to drag it, in pixels. */
const GRIP = 80;

/** The Steam Deck's game mode runs programs under the gamescope compositor. */
function isGameMode(env: NodeJS.ProcessEnv): boolean {
  const { XDG_CURRENT_DESKTOP = '', GAMESCOPE_WAYLAND_DISPLAY, SteamGamepadUI } = env;
  const isGamescope = /gamescope/i.test(XDG_CURRENT_DESKTOP) || Boolean(GAMESCOPE_WAYLAND_DISPLAY);
  return isGamescope || SteamGamepadUI === '1';
}

export function startsFullscreen(flags: Flags, saved: boolean, env: NodeJS.ProcessEnv): boolean {
  return !flags.windowed && (flags.fullscreen === true || saved || isGameMode(env));
}

/** Wayland neither reports positions nor sets them. */
export const knowsPositions = (env: NodeJS.ProcessEnv): boolean =>
  env.XDG_SESSION_TYPE !== 'wayland';

function canBeGripped({ x, y, width }: WindowPlace, area: Rectangle): boolean {
  if (x === undefined || y === undefined) return false;
  const overlap = Math.min(x + width, area.x + area.width) - Math.max(x, area.x);
  return overlap >= GRIP && y >= area.y && y <= area.y + area.height - GRIP;
}

/** The primary monitor comes first in `workAreas`. A position on a monitor that is gone is ignored. */
export function windowOptions(
  place: WindowPlace,
  workAreas: readonly Rectangle[],
  preload: string,
): BrowserWindowConstructorOptions {
  const home = workAreas.find((area) => canBeGripped(place, area));
  const room = home ?? workAreas[0] ?? place;
  return {
    ...(home && { x: place.x, y: place.y }),
    width: Math.max(SMALLEST.width, Math.min(place.width, room.width)),
    height: Math.max(SMALLEST.height, Math.min(place.height, room.height)),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    title: 'Codebreaker Cabinet',
    backgroundColor: '#070608',
    autoHideMenuBar: true,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // A pad's buttons do not count as the gesture that unlocks sound.
      autoplayPolicy: 'no-user-gesture-required',
    },
  };
}
