import type { AdviceSentences, Wording } from '../../../reasoning/sentence';
import { codeText, symbolText } from '../../../signs';
import { capitalised } from '../../grammar';
import { counted, formFor, number } from '../grammar';
import { codeList, fromSlots, guessCount, inSlots, marksText, rowList } from './phrases';

const codeCount = (count: number): string =>
  counted(count, { one: 'szyfr', few: 'szyfry', many: 'szyfrów' });

export const advice: Wording<AdviceSentences> = {
  'notes-show-code': ({ code }) => `Z notatek wynika, że szyfr to ${codeText(code)}.`,
  try: ({ code }) => `Sprawdź ${codeText(code)}.`,
  'cannot-win': () => 'Ta próba nie wygra, ale powie ci więcej.',
  'last-chance': ({ suspects }) =>
    `Ma takie same szanse jak każdy z ${number(suspects)} pasujących szyfrów.`,
  'you-tried': ({ code }) => `Twoja próba to ${codeText(code)}.`,
  'you-tried-in-row': ({ row, code }) => `Twoja próba w rzędzie ${row + 1} to ${codeText(code)}.`,
  'piled-apart': ({ row }) => `Rząd ${row + 1} odłożył każdy szyfr z listy na osobny stos.`,
  'left-only': ({ code }) => `Jego ocena zostawiła tylko ${codeText(code)}.`,
  'sorts-into-piles'({ suspects, piles }) {
    if (piles === 1) return 'Ta próba odkłada wszystkie pasujące szyfry na jeden stos.';
    const codes = formFor(suspects, {
      one: 'pasujący szyfr',
      few: 'pasujące szyfry',
      many: 'pasujących szyfrów',
    });
    const noun = formFor(piles, { one: 'stos', few: 'stosy', many: 'stosów' });
    return `Ta próba dzieli ${number(suspects)} ${codes} na ${piles} ${noun}.`;
  },
  'one-pile-stays': () => 'Jej ocena zmiecie wszystkie stosy oprócz jednego.',
  'largest-pile': ({ count }) => `Największy stos liczy ${codeCount(count)}.`,
  'each-alone': () => 'Jej ocena zdradzi szyfr.',
  'share-a-pile': ({ codes, marks }) =>
    `Przy ${codeList(codes)} dostałaby to samo: ${marksText(marks)}.`,
  'cannot-tell-apart': () => 'Nie dałoby się ich odróżnić.',
  'left-codes': ({ count }) => `Jej ocena zostawiła na stosie ${codeCount(count)}.`,
  'too-many-to-corner': ({ tries }) => `To za dużo na ${guessCount(tries)}.`,
  'back-at-row': ({ row }) => `Sprawdź coś innego w rzędzie ${row + 1}.`,
  'if-code-were': ({ code }) => `Załóżmy, że szyfr to ${codeText(code)}.`,
  'row-would-get': ({ row, marks }) => `Wtedy rząd ${row + 1} dostałby ${marksText(marks)}.`,
  'but-row-got': ({ marks }) => `Ale dostał ${marksText(marks)}.`,
  'not-the-code': () => 'Zatem to nie ten szyfr.',
  'could-be-code': ({ code }) => `Szyfrem wciąż może być ${codeText(code)}.`,
  'still-open': ({ symbol, slots }) => `${symbolText(symbol)} wciąż może stać ${inSlots(slots)}.`,
  'still-possible': ({ symbol }) => `${symbolText(symbol)} wciąż może być w szyfrze.`,
  'noted-certain': ({ symbol, slots }) =>
    `Według twoich notatek ${symbolText(symbol)} stoi ${inSlots(slots)}.`,
  'noted-struck': ({ symbol, slots }) =>
    `W notatkach skreślono ${symbolText(symbol)} ${fromSlots(slots)}.`,
  'rows-rule-out': ({ rows }) =>
    rows.length === 1
      ? `${capitalised(rowList(rows))} to wyklucza.`
      : `${capitalised(rowList(rows))} to wykluczają.`,
  'not-proved': () => 'To nie wynika z rzędów.',
  'note-taken-back': () => 'Cofnij więc tę notatkę.',
};
