import { shallowRef } from 'vue';
import {
  CODE_ALPHABET,
  LONGEST_CODE,
  tidyGameCode,
  withoutLabel,
} from '../../../src-shared/engine/game-code';
import type { Refusal } from '../../../src-shared/refusals';
import type { TextEdit } from '../../model/presses';
import { say } from '../../model/say';
import { gameInPlay } from '../context';
import { backItem, choice, copyItems, picker, unavailableItem } from '../page/items';
import { text, type Page } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { chooseNamedGame } from '../starting/named-game';
import type { StartNeeds } from '../starting/offer-game';
import { codeName, refusalWords, spacedCode } from '../words';
import { gameOfCode, PARSERS, refusalOf, type CodeKind } from './code-kinds';
import { codeIn, withText, type TypedCode } from './typed-code';

/** What a page has besides the ways to enter a code. */
type OwnParts = Pick<Page, 'title' | 'theme'> & { readonly more: readonly Item[] };

type Complaint = Refusal | 'nothing-to-paste';

const complaintWords = (complaint: Complaint): string =>
  complaint === 'nothing-to-paste' ? say.gameCodes.nothingToPaste : refusalWords(complaint);

/** The one group such as 194-HEK-4F5 in a message that is a right code, or once was, or else the whole message. */
function codeAmongWords(message: string, kind: CodeKind): string {
  const groups = message.match(/\w+(?:\p{Dash}\w+)+/gu) ?? [];
  const [code, another] = groups.filter((group) => {
    const refusal = refusalOf(kind, group);
    return !refusal || refusal.kind === 'old-run-seed';
  });
  return code !== undefined && another === undefined ? code : message;
}

export function entryScreen(context: StartNeeds, kind: CodeKind, parts: () => OwnParts): Screen {
  const typed = shallowRef<TypedCode>([]);
  const dialled = shallowRef(CODE_ALPHABET.charAt(0));
  const complaint = shallowRef<Complaint | null>(null);
  const labelled = (code: string): string => `${say.gameCodes.kinds[kind].name}: ${code}`;

  function setTyped(code: TypedCode): void {
    typed.value = code;
    context.feedback.announce(
      labelled(Array.from(codeIn(code, PARSERS[kind])).join(' ') || say.gameCodes.empty),
    );
    complaint.value = null;
  }

  function refuse(reason: Complaint): void {
    complaint.value = reason;
    context.feedback.announce(complaintWords(reason));
  }

  function playTyped(): void {
    const code = codeIn(typed.value, PARSERS[kind]);
    const refusal = refusalOf(kind, code);
    complaint.value = null;
    if (refusal) refuse(refusal);
    else chooseNamedGame(context, gameOfCode(context, code));
  }

  async function paste(): Promise<void> {
    const pasted = codeAmongWords(await context.bridge.request('paste', null), kind);
    const code = withText(
      [],
      refusalOf(kind, tidyGameCode(pasted)) ? withoutLabel(pasted) : pasted,
    );
    const refusal = refusalOf(kind, pasted);
    if (code.length === 0) {
      refuse('nothing-to-paste');
      return;
    }
    // A longer text would be cut to fit, and then refused for a length that it never had.
    if (code.length <= LONGEST_CODE) setTyped(code);
    if (refusal) refuse(refusal);
    screen.select('play');
  }

  function takeText(edit: TextEdit): void {
    switch (edit.kind) {
      case 'character':
        setTyped(withText(typed.value, edit.character, edit.orElse === '-'));
        screen.select('play');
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
      'add',
      Array.from(CODE_ALPHABET),
      dialled.value,
      String,
      (next) => (dialled.value = next),
    ),
    slides: true,
    choose: () => setTyped(withText(typed.value, dialled.value)),
  });

  const screen = pageScreen(context, () => {
    const { more, ...page } = parts();
    const code = `${spacedCode(codeIn(typed.value, PARSERS[kind]))}_`;
    return {
      ...page,
      name: 'code-entry',
      emblem: 'ticket',
      takes: 'text',
      erase: typed.value.length > 0 ? () => takeText({ kind: 'erase' }) : undefined,
      blocks: [
        { kind: 'text', text: labelled(code), typed: code },
        text(complaint.value ? complaintWords(complaint.value) : '', 'alert'),
      ],
      items: [
        {
          id: 'play',
          label: say.gameCodes.kinds[kind].play,
          note: say.gameCodes.howToEnter,
          choose: playTyped,
        },
        dialItem(),
        choice('erase', () => takeText({ kind: 'erase' })),
        choice('paste', () => takeText({ kind: 'paste' })),
        ...more,
        backItem(context),
      ],
    };
  });
  return { ...screen, takeText };
}

/** Takes a friend's game code, and gives that of the game on the board. */
export function gameCodesScreen(context: StartNeeds): Screen {
  const copyItem = copyItems(context);
  function shareItem(): Item {
    const game = gameInPlay(context);
    const keptBack = context.present(game).whyNoGameCode();
    const code = keptBack ? '' : codeName(game);
    return code
      ? { ...copyItem('copy-it', code), value: code }
      : unavailableItem(context, 'copy-it', keptBack ?? say.gameCodes.nothingToShare);
  }
  return entryScreen(context, 'game-code', () => ({
    title: say.gameCodes.title,
    more: [shareItem()],
  }));
}
