// The printed card beside the tube. It speaks only of the screen that is up.
import type { BoardView } from '../model/board-view';
import type { Device } from '../model/intent';
import { say } from '../model/say';
import type { Theme } from '../model/theme';
import type { CardView, ControlList, View } from '../model/view';

type Card = Omit<CardView, 'device'>;

/** As it is printed on the drawn hardware. */
const POWER = 'POWER';

function waking(from: 'off' | 'boot', device: Device): ControlList[number] {
  const presses: Record<Device, string> = {
    keyboard: say.pages.presses.anyKey,
    pad: say.pages.presses.anyButton,
    pointer: from === 'off' ? POWER : say.pages.presses.screen,
  };
  return [
    presses[device],
    from === 'off' ? say.card.effects.switchOn : say.card.effects.skipLoading,
  ];
}

function cardAbout(theme: Theme, controls: ControlList): Card {
  const { heading, words } = say.card.about[theme === 'play' || theme === 'story' ? 'game' : theme];
  return { heading, rules: words, marks: [], lock: '', controls };
}

/** `covering` is whatever is on the tube in place of the board. */
export function cardView(
  covering: Exclude<View, BoardView> | null,
  device: Device,
  boardCard: () => Card,
): CardView {
  function card(): Card {
    if (!covering) return boardCard();
    if (covering.kind === 'page') return cardAbout(covering.theme, covering.controls);
    return cardAbout('play', [waking(covering.kind, device)]);
  }
  return { ...card(), device: say.card.devices[device] };
}
