import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

const forSeconds = (count: number): string =>
  counted(count, { one: 'sekundę', few: 'sekundy', many: 'sekund' });

export const settings: Catalogue['settings'] = {
  title: 'Opcje',
  presets: { off: 'Bez efektów', monitor: 'Monitor', television: 'Telewizor', worn: 'Stary TV' },
  layouts: { large: 'Duży', original: 'Oryginalny' },
  layoutNow: { large: 'Widok: duży.', original: 'Widok: oryginalny.' },
  noLevel: 'Brak',
  usualLevel: ({ level }) => `Domyślnie ${level}.`,
  needsEffects: 'Nie działa, gdy obraz jest bez efektów.',
  machineNote: 'Bieżąca gra nie przepadnie.',

  controls: {
    title: 'Sterowanie',
    keysTitle: 'Klawisze',
    buttonsTitle: 'Przyciski pada',
    lastPressed: 'Wciśnięto',
    heldNow: 'Trzymasz',
    padsNote: 'Wyłącz, jeśli kursor ucieka.',
    padsNoteOnPad: 'Zmień to klawiaturą lub myszą.',
    padsAreOff: 'Pady są wyłączone: gałki i przyciski nie działają.',
    unchanged: 'Bez zmian',
  },

  commands: {
    fire: 'Fire',
    up: 'Góra',
    down: 'Dół',
    left: 'Lewo',
    right: 'Prawo',
    erase: 'Usuń',
    repeat: 'Powtórz rząd',
    menu: 'Menu',
    switch: 'Zmień komputer',
    hint: 'Rada',
    aids: 'Trener',
    notes: 'Notatki',
    fill: 'Wypełnij rząd',
    hold: 'Przypnij pole',
    flag: 'Oznacz rząd',
    daily: 'Szyfr dnia',
    layout: 'Zmień widok',
    'close-up': 'Zbliżenie',
    'default-mode': 'Klasyka',
    course: 'Kurs',
    again: 'Jeszcze raz',
    exit: 'Wyjdź',
    scroll: 'Inne rzędy',
  },

  binding: {
    pressKey: ({ seconds }) =>
      `Naciśnij nowy klawisz albo poczekaj ${forSeconds(seconds)}, by zostawić stary.`,
    pressButton: ({ seconds }) =>
      `Naciśnij nowy przycisk albo poczekaj ${forSeconds(seconds)}, by zostawić stary.`,
    ifInUse: {
      keyboard: 'Zajęty klawisz straci dotychczasową funkcję.',
      pad: 'Zajęty przycisk zamieni się z obecnym.',
    },
    fixedKey: ({ key }) => `Klawisza ${key} nie można zmienić.`,
    neededButton: {
      only: 'To twój przycisk Fire. Najpierw użyj innego jako Fire.',
      fire: 'To twój przycisk Fire. Najpierw przypisz do Fire inny.',
      erase: 'Tym przyciskiem usuwasz. Najpierw przypisz do tego inny.',
    },
  },
};
