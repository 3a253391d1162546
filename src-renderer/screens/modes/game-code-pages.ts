import { shallowRef } from 'vue';
import {
  CODE_ALPHABET,
  gameCodeOf,
  LONGEST_CODE,
  parseGameCode,
  tidyGameCode,
} from '../../../src-shared/engine/game-code';
import { useFeedbackStore } from '../../stores/feedback';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { backItem, copyItem, picker } from '../items';
import { offerCode } from '../new-game';
import { text, type Page } from '../page';
import { spacedCode } from '../words';

function openCodeEntry(): void {
  const [typed, dialled, refusal] = [
    shallowRef(''),
    shallowRef(CODE_ALPHABET.charAt(0)),
    shallowRef(''),
  ];
  const navigation = useNavigationStore();
  const set = (code: string): void => {
    typed.value = Array.from(tidyGameCode(code))
      .slice(0, LONGEST_CODE + 1)
      .join('');
    refusal.value = '';
  };
  const play = (): void => {
    const game = parseGameCode(typed.value);
    refusal.value = game.ok ? '' : game.reason;
    if (game.ok) void offerCode(game.value);
    else useFeedbackStore().announce(game.reason);
  };
  const typing = {
    type(character: string): void {
      set(typed.value + character);
      navigation.select(0);
    },
    erase: (): void => set(typed.value.slice(0, -1)),
    paste: (): void =>
      void window.cabinet.request('paste', null).then((pasted) => {
        set(pasted);
        if (navigation.page?.typing === typing) navigation.select(0);
      }),
  };

  navigation.open(() => ({
    screen: 'code-entry',
    title: 'Enter a code',
    blocks: [
      text('Type it, paste it, or dial it a character at a time.'),
      text(`Code: ${spacedCode(typed.value)}_`, 'accent'),
      text(refusal.value, 'alert'),
    ],
    items: [
      { label: 'Play this code', choose: play },
      {
        ...picker(
          'Add',
          Array.from(CODE_ALPHABET),
          dialled.value,
          String,
          (character) => (dialled.value = character),
        ),
        note: '← → dial; choosing adds it.',
        slides: true,
        choose: () => set(typed.value + dialled.value),
      },
      { label: 'Rub out', choose: typing.erase },
      { label: 'Paste', choose: typing.paste },
      backItem(),
    ],
    typing,
  }));
}

const copy = copyItem('Copy it');

export function gameCodePage(): Page {
  const { game, status } = useGameStore();
  const isHeldBack = game.mode === 'daily' && status === 'playing';
  const code = isHeldBack ? null : gameCodeOf(game);
  const none = isHeldBack
    ? 'The daily shows its game code once it is over.'
    : 'This game has no fixed secret, so it has no game code.';
  return {
    screen: 'codes',
    title: 'Game codes',
    blocks: [
      text('A game code lets anyone play the very same game.'),
      code ? text(`This game: ${spacedCode(code)}`, 'accent') : text(none, 'quiet'),
    ],
    items: [
      ...(code ? [copy(spacedCode(code))] : []),
      { label: 'Enter a code', choose: openCodeEntry },
      backItem(),
    ],
  };
}
