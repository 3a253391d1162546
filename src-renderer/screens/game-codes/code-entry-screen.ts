import { shallowRef } from 'vue';
import {
  CODE_ALPHABET,
  LONGEST_CODE,
  parseGameCode,
  tidyGameCode,
} from '../../../src-shared/engine/game-code';
import type { TextEdit } from '../../model/presses';
import { backItem, picker } from '../page/items';
import { text, type Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { offerFixedGame, type StartNeeds } from '../starting/enter-game';
import { spacedCode } from '../words';

/** One more than any code has, so that a code which is too long is refused, not cut to fit. */
const MOST_CHARACTERS = LONGEST_CODE + 1;
const PLAY_ITEM = 0;

export function codeEntryScreen(context: StartNeeds): Screen {
  const typed = shallowRef('');
  const dialled = shallowRef(CODE_ALPHABET.charAt(0));
  const refusal = shallowRef('');

  function setTyped(code: string): void {
    typed.value = Array.from(tidyGameCode(code)).slice(0, MOST_CHARACTERS).join('');
    refusal.value = '';
  }

  function playTyped(): void {
    const fixed = parseGameCode(typed.value);
    refusal.value = fixed.ok ? '' : fixed.reason;
    if (fixed.ok) offerFixedGame(context, fixed.value);
    else context.feedback.announce(fixed.reason);
  }

  async function paste(): Promise<void> {
    setTyped(await context.bridge.request('paste', null));
    screen.select(PLAY_ITEM);
  }

  function takeText(edit: TextEdit): void {
    switch (edit.kind) {
      case 'character':
        setTyped(typed.value + edit.character);
        screen.select(PLAY_ITEM);
        break;
      case 'erase':
        setTyped(typed.value.slice(0, -1));
        break;
      case 'paste':
        void paste();
        break;
    }
  }

  const dialItem = (): Item => ({
    ...picker(
      'Add',
      Array.from(CODE_ALPHABET),
      dialled.value,
      String,
      (next) => (dialled.value = next),
    ),
    note: '← → dial; choosing adds it.',
    slides: true,
    choose: () => setTyped(typed.value + dialled.value),
  });

  const screen = pageScreen(context, () => ({
    name: 'code-entry',
    title: 'Enter a code',
    erase: typed.value ? () => takeText({ kind: 'erase' }) : undefined,
    blocks: [
      text('Type it, paste it, or dial it a character at a time.'),
      text(`Code: ${spacedCode(typed.value)}_`, 'accent'),
      text(refusal.value, 'alert'),
    ],
    items: [
      { label: 'Play this code', choose: playTyped },
      dialItem(),
      { label: 'Rub out', choose: () => takeText({ kind: 'erase' }) },
      { label: 'Paste', choose: () => takeText({ kind: 'paste' }) },
      backItem(context),
    ],
  }));
  return { ...screen, takeText };
}
