import type { Catalogue } from '../catalogue';
import { counted, listed } from './grammar';

export const tools: Catalogue['tools'] = {
  byId: {
    drill: { name: 'Wiertarka', rule: 'Raz na sejf odkrywa wybrane pole.' },
    scales: { name: 'Waga', rule: 'Raz na sejf liczy, ile pól zajmuje dany symbol.' },
    dynamite: { name: 'Dynamit', rule: 'Raz na sejf odkrywa dwa pola za jedną próbę.' },
    stethoscope: { name: 'Stetoskop', rule: 'Raz na sejf wskazuje celne pola ostatniej próby.' },
    'skeleton-key': { name: 'Złoty klucz', rule: 'Za 4 próby odkrywa cały szyfr, po czym pęka.' },
    blueprint: { name: 'Schemat', rule: 'W każdym sejfie wyklucza symbol, jeśli się da.' },
    torch: { name: 'Latarka', rule: 'Od czwartego pudła każde odkrywa jedno pole.' },
    'tip-off': { name: 'Cynk', rule: 'Wyklucza do dwóch symboli z szyfru szefa.' },
    magnet: { name: 'Magnes', rule: 'W każdym sejfie odkrywa pierwsze celne pole.' },
    wax: { name: 'Wosk', rule: 'Wskazuje celne pola próby z 1 lub 2 symboli.' },
    gloves: { name: 'Rękawiczki', rule: 'Raz na sejf próba z jednego symbolu jest gratis.' },
    'oil-can': { name: 'Oliwiarka', rule: 'Pierwsza próba jest gratis, jeśli nie ma celnych.' },
    stopwatch: { name: 'Stoper', rule: 'Sejf otwarty poniżej normy daje ci próbę.' },
    rope: { name: 'Lina', rule: 'Gdy zabraknie prób, daje jeszcze 3 i pęka.' },
    'lock-picks': { name: 'Wytrychy', rule: 'Otwarty sejf z jednym zamkiem daje ci próbę.' },
    flask: { name: 'Termos', rule: 'Piąte pudło przy każdym sejfie jest gratis.' },
    battery: { name: 'Bateria', rule: 'Wiertarka, Waga i Stetoskop działają 2 razy na sejf.' },
  },
  work: {
    showed: ({ tool, slots }) =>
      `${tool}: ${slots.map(({ slot, symbol }) => `na polu ${slot} jest ${symbol}`).join(', ')}.`,
    showedCode: ({ tool, code }) => `${tool}: szyfr to ${code}.`,
    counted: ({ tool, symbol, count }) =>
      `${tool}: ${symbol} jest na ${counted(count, { one: 'polu', few: 'polach', many: 'polach' })}.`,
    ruledOut: ({ tool, symbols }) => `${tool}: w szyfrze nie ma ${symbols.join(' ani ')}.`,
    foundRight: ({ tool, slots }) =>
      slots.length === 1
        ? `${tool}: pole ${slots.join()} jest celne.`
        : `${tool}: pola ${listed(slots.map(String))} są celne.`,
    foundNoneRight: ({ tool }) => `${tool}: brak celnych pól.`,
  },
};
