import { useInputStore } from '../stores/input';
import { usePreferencesStore } from '../stores/preferences';
import { buttonFor, keyFor, type Controls } from './control-names';

export function currentControls(): Controls {
  const { device, padLayout } = useInputStore();
  const { keys, pads } = usePreferencesStore().current;
  return { device, padLayout, keys, pads };
}

export function pagePrompt(): string {
  const controls = currentControls();
  const back = buttonFor(controls, 'erase');
  return {
    keyboard: `${keyFor(controls, 'fire')}: choose  ${keyFor(controls, 'menu')}: back`,
    pad: `${buttonFor(controls, 'fire')}: choose${back ? `  ${back}: back` : ''}`,
    pointer: 'Click to choose',
  }[controls.device];
}
