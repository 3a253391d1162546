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
    classic: { name: 'Klasyka', teaser: '4 symbole w 10 próbach.' },
    boards: { name: 'Gra dowolna', teaser: 'Zamki, plansze i zagadki.' },
    daily: { name: 'Szyfr dnia', teaser: 'Co dzień jeden dla wszystkich.' },
    puzzle: { name: 'Zagadka', teaser: 'Kilka rzędów i jedna próba.' },
    'machine-breaks': { name: 'Zagnij robota', teaser: 'Ty ukrywasz, on zgaduje.' },
    devious: { name: 'Chytry', teaser: 'Wymyka się, póki może.' },
    'set-code': { name: 'Zagnij znajomego', teaser: 'Ukryj szyfr dla kogoś.' },
    course: { name: 'Kurs', teaser: 'Od zera do mistrza.' },
    duel: { name: 'Pojedynek', teaser: 'Pokonaj znajomego lub robota.' },
    run: { name: 'Skok', teaser: 'Obrób dom z 9 sejfami.' },
  },
  variants: {
    easy: 'Łatwa',
    classic: 'Klasyka',
    super: 'Super',
    bulls: 'Byki i krowy',
    custom: 'Własna',
  },
  robots: {
    simple: 'Łatwo. Bierze pierwszy, który pasuje.',
    clever: 'Trudno. Zakłada najgorszą ocenę.',
    perfect: 'Najtrudniej. Gra jak trener.',
  },
};
