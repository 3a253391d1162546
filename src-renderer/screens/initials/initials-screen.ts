// Three letters, set as in an arcade: up and down step one, and fire goes on to the next. They can be typed too.
import { computed, shallowRef } from 'vue';
import { INITIALS_LENGTH } from '../../../src-shared/games/contest-standing';
import { range } from '../../../src-shared/numbers';
import type { ScreenIntent } from '../../model/intent';
import type { TextEdit } from '../../model/presses';
import { say } from '../../model/say';
import type { Theme } from '../../model/theme';
import type { Block } from '../../model/view';
import { backItem, choice, picker } from '../page/items';
import type { PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';

/** What the stick steps through. Any other Latin letter can be typed. */
const wheel = (): string[] => Array.from(`${say.common.alphabet}0123456789.-`);

/** A typed character as an initial, in upper case. Null if it is none. */
function initialOf(character: string): string | null {
  // The usual upper case of ß is SS, which is two initials.
  const letter = character.normalize('NFKC').replace('ß', 'ẞ').toUpperCase();
  return wheel().includes(letter) || /^\p{Script=Latin}$/u.test(letter) ? letter : null;
}

const BLANK = '-';
/** In rows of text. */
const LETTER_HEIGHT = 8;
const DONE = INITIALS_LENGTH;

type Complaint = 'taken' | 'notALetter';

export interface InitialsRequest {
  readonly head: () => { readonly title: string; readonly blocks: readonly Block[] };
  /** If not the Run's. */
  readonly theme?: Theme;
  readonly initials: () => string;
  /** Whether another player has these. */
  readonly isTaken?: (initials: string) => boolean;
  readonly onDone: (initials: string) => void;
}

export function initialsScreen(context: PageNeeds<'bridge'>, request: InitialsRequest): Screen {
  const { feedback, input } = context;
  const changed = shallowRef<readonly string[]>();
  const letters = computed(() => {
    const given = changed.value ?? Array.from(request.initials());
    return range(INITIALS_LENGTH).map((place) => given[place] ?? BLANK);
  });
  const complaint = shallowRef<Complaint>();
  const complaintWords = (): string =>
    complaint.value ? say.duel.initials.complaints[complaint.value] : '';

  function complain(about: Complaint): void {
    complaint.value = about;
    feedback.announce(complaintWords());
    queueMicrotask(() => feedback.sound({ kind: 'refuse' }));
  }

  function setLetter(place: number, letter: string): void {
    changed.value = letters.value.with(place, letter);
    complaint.value = undefined;
    feedback.announce(letters.value.join(' '));
  }

  function finish(): void {
    const initials = letters.value.join('');
    if (request.isTaken?.(initials)) complain('taken');
    else request.onDone(initials);
  }

  function howToSet(): string {
    if (input.device === 'pointer') return say.duel.initials.byPointer;
    return input.device === 'keyboard' ? say.duel.initials.byKeyboard : say.duel.initials.byPad;
  }

  const letterItem = (letter: string, place: number): Item => ({
    ...picker(
      { id: `letter-${place + 1}`, label: say.duel.initials.letter({ place: place + 1 }) },
      wheel(),
      letter,
      String,
      (next) => setLetter(place, next),
    ),
    note: complaintWords() || howToSet(),
    isLetter: true,
    place: { column: place, top: 0, height: LETTER_HEIGHT },
  });

  const doneItem = (): Item => ({
    ...choice('done', finish),
    note: complaintWords(),
    tone: 'good',
    place: { column: INITIALS_LENGTH, top: 0, height: LETTER_HEIGHT },
  });

  const screen = pageScreen(context, () => ({
    name: 'initials',
    takes: 'text',
    ...request.head(),
    theme: request.theme,
    emblem: 'pencil',
    items: [...letters.value.map(letterItem), doneItem(), backItem(context)],
  }));

  async function paste(): Promise<void> {
    const pasted = await context.bridge.request('paste', null);
    const characters = Array.from(pasted.normalize('NFC').replace(/\s/g, ''));
    if (characters.length > 0) screen.select(0);
    for (const character of characters.slice(0, INITIALS_LENGTH))
      takeText({ kind: 'character', character });
  }

  function takeText(edit: TextEdit): void {
    const place = Math.min(screen.selected(), DONE);
    if (edit.kind === 'erase') {
      screen.select(Math.max(0, place - 1));
      setLetter(screen.selected(), BLANK);
    } else if (edit.kind === 'character' && edit.character === ' ') {
      handle({ kind: 'fire' });
    } else if (edit.kind === 'character' && place < DONE) {
      const letter = initialOf(edit.orElse ?? '') ?? initialOf(edit.character);
      if (!letter) {
        complain('notALetter');
        return;
      }
      setLetter(place, letter);
      screen.select(place + 1);
      feedback.sound({ kind: 'choose' });
    } else if (edit.kind === 'paste') {
      void paste();
    }
  }

  /** What an intent means on a letter, as one that any page understands. */
  function onLetter(intent: ScreenIntent, index: number): ScreenIntent {
    if (intent.kind === 'fire') return { kind: 'move', direction: 'down' };
    if (intent.kind === 'erase' && index > 0) return { kind: 'move', direction: 'up' };
    if (intent.kind !== 'move') return intent;
    if (intent.direction === 'up' || intent.direction === 'down')
      return { kind: 'adjust', index, step: intent.direction === 'up' ? 1 : -1 };
    return { ...intent, direction: intent.direction === 'right' ? 'down' : 'up' };
  }

  function handle(intent: ScreenIntent): void {
    const index = screen.selected();
    screen.handle(index < DONE ? onLetter(intent, index) : intent);
  }

  return { ...screen, takeText, handle };
}
