import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

export const home: Catalogue['home'] = {
  title: 'Menu',
  startHere: 'Zacznij tu',
  oneMinute: 'W minutę',
  backToResult: 'Wróć do wyniku',
  newGame: 'Nowa gra',
  inPlaceOf: ({ game }) => `Zastąpi obecną (${game}).`,
  stories: {
    spectrum:
      'Nieznany dziś autor napisał tę grę w BASIC-u na Spectrum. Każda cyfra była kafelkiem w innym kolorze, a czwarta zatwierdzała rząd. Każde trafienie piszczało: celne wysoko, bliskie niżej.',
    atari:
      'Ryan Collins napisał GozMind w 2014 roku na Atari 800XL, w zaledwie dziesięciu liniach BASIC-a. Dżojstik ustawiał na polu jeden z sześciu znaków, a Fire zatwierdzał rząd. Gwiazdka oznaczała trafienie celne, a O bliskie.',
  },
  help: {
    title: 'Jak grać',
    lessons: {
      noMarks:
        'Odgadnij szyfr. Tu go widać, ale w grze nie.\n\nBrak trafień: tych symboli w nim nie ma.',
      exact: '■ to trafienie celne: dobry symbol na dobrym polu.\n\nTo zasługa {2}.',
      near: '□ to trafienie bliskie: dobry symbol na złym polu.\n\n{5} ma stać na polu 2.',
      order: 'Trafienia nie wskazują pól: ■ jest zawsze pierwsze.\n\nTu to zasługa {4}.',
      win: ({ count }) =>
        `Cztery ■ i szyfr złamany!\n\nMasz ${counted(count, { one: 'próbę', few: 'próby', many: 'prób' })} oraz notatki, w których skreślasz to, co odpada.`,
    },
  },
  credits: {
    title: 'Autorzy',
    originals: 'Na podstawie gier Codebreaker (autor nieznany) i GozMind (Ryan Collins).',
    fonts: 'Kroje na licencji SIL OFL: Barlow (Jeremy Tribby), Michroma (Vernon Adams).',
    translation: 'Na hiszpański i polski przełożył model AI.',
    licence: 'Wolne oprogramowanie, licencja MIT. Bez związku z producentami komputerów.',
  },
  freePlay: {
    noRepeats: ({ size }) => `${size} bez powtórek`,
    wholeGame: 'Pełna gra',
    puzzle: 'Zagadka',
    whatPuzzleIs: 'Zagadka: kilka rzędów, 1 próba.',
    grades: {
      easy: { name: 'Łatwa zagadka', note: 'Wystarczy iść rząd po rzędzie.' },
      medium: { name: 'Średnia zagadka', note: 'Trzeba porównać dwa rzędy.' },
      hard: { name: 'Trudna zagadka', note: 'Trzeba coś założyć i sprawdzić.' },
    },
    lockHasNoPuzzles: 'Ten zamek nie ma zagadek.',
    boardHasNoPuzzles: 'Ta plansza nie ma zagadek.',
    lockHasOwnBoards: 'Nie z tym zamkiem.',
    refused: 'Nie!',
  },
  ownBoard: { title: 'Własna plansza', lead: 'Ustaw zasady po swojemu.' },
  giveUp: {
    title: 'Poddajesz się?',
    practice: 'Masz trening w toku. Nowa gra go przerwie, ale nic nie stracisz.',
  },
  underWay: {
    title: 'Rozpoczęte gry',
    continue: ({ game }) => `Wznów: ${game}`,
    continueCode: ({ game }) => `Wznów grę ${game}`,
    waits: 'Czeka w tym samym miejscu.',
    beside: ({ game }) => `${game}, obok twojej gry.`,
  },
};
