import type { Catalogue } from '../catalogue';

export const modes: Catalogue['modes'] = {
  onHome: {
    play: { name: 'Graj', line: 'Złam ukryty szyfr' },
    daily: { name: 'Szyfr dnia', line: 'Codziennie nowy' },
    course: { name: 'Kurs', line: 'Ucz się krok po kroku' },
    run: { name: 'Skok', line: 'Obrób 9 sejfów' },
    duel: { name: 'Pojedynek', line: 'Z robotem lub we dwoje' },
    records: { name: 'Rekordy', line: 'Zobacz swoje trofea' },
  },
  byId: {
    classic: { name: 'Klasyka' },
    boards: { name: 'Gra dowolna' },
    daily: { name: 'Szyfr dnia' },
    puzzle: { name: 'Zagadka' },
    'machine-breaks': { name: 'Zagnij robota' },
    devious: { name: 'Chytry' },
    'set-code': { name: 'Zagnij znajomego' },
    course: { name: 'Kurs' },
    duel: { name: 'Pojedynek' },
    run: { name: 'Skok' },
  },
  teasers: {
    classic: '4 symbole w 10 próbach.',
    boards: 'Zamki, plansze i zagadki.',
    puzzle: 'Kilka rzędów i jedna próba.',
    'machine-breaks': 'Ty ukrywasz, on zgaduje.',
    'set-code': 'Ukryj szyfr dla kogoś.',
  },
  variants: {
    easy: 'Łatwa',
    classic: 'Klasyka',
    super: 'Super',
    bulls: 'Byki i krowy',
    custom: 'Własna',
  },
  robots: {
    simple: 'Łatwo. Bierze dowolny, który pasuje.',
    clever: 'Trudno. Zakłada najgorszą ocenę.',
    perfect: 'Najtrudniej. Gra jak trener.',
  },
};
