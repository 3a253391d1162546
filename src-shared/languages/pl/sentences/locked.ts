import type { LockSentences, Wording } from '../../../reasoning/sentence';
import { codeText, symbolText } from '../../../signs';
import { capitalised } from '../../grammar';
import { codeList, inSlots, ORDERS, rowList } from './phrases';

export const locked: Wording<LockSentences> = {
  'all-one-symbol': ({ row, symbol }) => `Rząd ${row + 1} ma ${symbolText(symbol)} na każdym polu.`,
  'differ-everywhere': ({ rows }) => `${capitalised(rowList(rows))} różnią się na każdym polu.`,
  'one-is-right': () => 'Na każdym polu jeden z nich musi zgadzać się z szyfrem.',
  'code-lies': ({ row, order }) => `Szyfr jest ${ORDERS[order].nominative} niż rząd ${row + 1}.`,
  'rest-is-furthest': ({ symbol, order }) =>
    `Dalej w tym rzędzie stoi tylko ${symbolText(symbol)}, a ${ORDERS[order].genitive} symbolu nie ma.`,
  'slot-from': ({ symbol, slots, order }) =>
    `${capitalised(inSlots(slots))} musi stać ${symbolText(symbol)} lub coś ${ORDERS[order].genitive}.`,
  'slot-beyond': ({ symbol, slots, order }) =>
    `${capitalised(inSlots(slots))} musi stać coś ${ORDERS[order].genitive} niż ${symbolText(symbol)}.`,
  'did-not-win': ({ row }) => `Ale rząd ${row + 1} nie wygrał.`,
  'if-row-true': ({ row }) => `Załóżmy, że rząd ${row + 1} mówi prawdę.`,
  'or-row-true': ({ row }) => `Albo załóżmy, że prawdę mówi rząd ${row + 1}.`,
  'not-both-false': () => 'Wystarczy jeden z tych rzędów, a oba naraz kłamać nie mogą.',
  'rows-clash': ({ rows }) => `${capitalised(rowList(rows))} nie mogą naraz mówić prawdy.`,
  'others-are-true': () => 'Jeden z nich kłamie, więc pozostałe rzędy mówią prawdę.',
  'would-be-the-fib': ({ row }) => `Wtedy kłamałby rząd ${row + 1}.`,
  'is-the-fib': ({ row }) => `Zatem kłamie rząd ${row + 1}, a pozostałe mówią prawdę.`,
  'two-false': ({ rows }) => `${capitalised(rowList(rows))} nie mogą kłamać oba naraz.`,
  'codes-make-two-false': ({ rows, codes }) =>
    `Ale przy ${codeList(codes, 'or')} kłamałyby ${rowList(rows)} naraz.`,
  'marks-to-come': ({ row }) => `Rząd ${row + 1} czeka jeszcze na ocenę.`,
  'stay-close': ({ row }) => `Musisz trzymać się blisko rzędu ${row + 1}.`,
  'must-fit': () => 'Twoja próba musi pasować do ocen.',
  'marks-may-be-false': () => 'Ocena może kłamać, więc inne stosy też mogą przetrwać.',
  'each-alone-later': () => 'Jej ocena zdradzi szyfr, gdy tylko przyjdzie.',
  'marks-too-late': () => 'Ale ocena tej próby przyjdzie za późno, by pomóc.',
  'out-of-reach': ({ row }) => `To za dużo zmian względem rzędu ${row + 1}.`,
  'step-towards': ({ code }) => `Na razie zrób krok w tę stronę: ${codeText(code)}.`,
  'brings-closer': () => 'Ta próba nie wygra, ale zbliży cię do szyfru.',
  'none-in-reach': ({ row }) => `Żaden pasujący szyfr nie jest dość blisko rzędu ${row + 1}.`,
  'leaves-code-too-far': () => 'Stamtąd do szyfru byłoby za dużo zmian.',
  'piles-too-large': () => 'Ocena przyjdzie za późno, by rozbić tak duże stosy.',
};
