import { shallowRef } from 'vue';
import { CODE_ALPHABET, parseGameCode } from '../../../src-shared/engine/game-code';
import type { Result } from '../../../src-shared/result';
import { capitalised } from '../../../src-shared/words';
import type { TextEdit } from '../../model/presses';
import { backItem, picker } from '../page/items';
import { text, type Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { offerFixedGame, type StartNeeds } from '../starting/enter-game';
import { spacedCode } from '../words';
import { codeIn, withText, type TypedCode } from './typed-code';

const PLAY_ITEM = 0;

/** A kind of code that can be entered. */
export interface CodeKind<Meaning> {
  /** What it is called, in lower case. */
  readonly name: string;
  readonly parse: (text: string) => Result<Meaning>;
  readonly play: (meaning: Meaning) => void;
}

export const codeEntryScreen = (context: StartNeeds): Screen =>
  entryScreen(context, {
    name: 'code',
    parse: parseGameCode,
    play: (fixed) => offerFixedGame(context, fixed),
  });

export function entryScreen<Meaning>(
  context: StartNeeds,
  { name, parse, play }: CodeKind<Meaning>,
): Screen {
  const typed = shallowRef<TypedCode>([]);
  const dialled = shallowRef(CODE_ALPHABET.charAt(0));
  const refusal = shallowRef('');

  function setTyped(code: TypedCode): void {
    typed.value = code;
    context.feedback.announce(
      `${capitalised(name)}: ${Array.from(codeIn(code, parse)).join(' ') || 'empty'}`,
    );
    refusal.value = '';
  }

  function playTyped(): void {
    const parsed = parse(codeIn(typed.value, parse));
    refusal.value = parsed.ok ? '' : parsed.reason;
    if (parsed.ok) play(parsed.value);
    else context.feedback.announce(parsed.reason);
  }

  async function paste(): Promise<void> {
    setTyped(withText([], await context.bridge.request('paste', null)));
    screen.select(PLAY_ITEM);
  }

  function takeText(edit: TextEdit): void {
    switch (edit.kind) {
      case 'character':
        setTyped(withText(typed.value, edit.character, edit.mayBeDash));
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
    choose: () => setTyped(withText(typed.value, dialled.value)),
  });

  const screen = pageScreen(context, () => ({
    name: 'code-entry',
    title: `Enter a ${name}`,
    emblem: 'ticket',
    erase: typed.value.length > 0 ? () => takeText({ kind: 'erase' }) : undefined,
    blocks: [
      text('Type it, paste it, or dial it a character at a time.'),
      text(`${capitalised(name)}: ${spacedCode(codeIn(typed.value, parse))}_`, 'accent'),
      text(refusal.value, 'alert'),
    ],
    items: [
      { label: `Play this ${name}`, choose: playTyped },
      dialItem(),
      { label: 'Rub out', choose: () => takeText({ kind: 'erase' }) },
      { label: 'Paste', choose: () => takeText({ kind: 'paste' }) },
      backItem(context),
    ],
  }));
  return { ...screen, takeText };
}
