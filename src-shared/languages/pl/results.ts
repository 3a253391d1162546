import type { Catalogue } from '../catalogue';

export const results: Catalogue['results'] = {
  practice: 'Trening',
  bulls: 'Byki',
  underWay: {
    own: ({ name }) => `Masz niedokończoną grę (${name}).`,
    friends: ({ name }) => `Masz niedokończoną grę ${name}.`,
    wouldBeLost: 'Jeśli zaczniesz nową, obecną przegrasz.',
    wouldBeDropped: 'Jeśli zaczniesz nową, obecna zniknie bez śladu.',
  },
  gameCodeComesLater: 'Kod treningu zobaczysz po grze.',
  assisted: 'To już gra z pomocą.',
  helpAssists: 'Użycie pomocy zapisze się w wyniku.',
  headlines: {
    praise: { 1: 'Złamany!', 2: 'Brawo!', 3: 'Genialnie!', 4: 'Mistrzowsko!' },
    givenUp: 'Gra poddana.',
    outOfGuesses: 'Koniec prób.',
    puzzleLost: 'To nie ten.',
    robotWon: 'Mam go!',
    robotLost: 'Wygrywasz!',
  },
  outcomes: {
    won: ({ guesses }) => `Sukces w ${guesses}`,
    lost: 'Porażka',
    givenUp: 'Poddana',
    robotWon: ({ guesses }) => `Złamał w ${guesses}`,
    robotLost: 'Nie złamał',
  },
  spoken: {
    won: 'Szyfr złamany!',
    robotWon: 'Robot złamał szyfr.',
    code: ({ code }) => `Szyfr to ${code}.`,
  },
  facts: {
    guesses: 'Próby',
    time: 'Czas',
    streak: 'Seria',
    skill: 'Wprawa',
    luck: 'Los',
    practice: { name: 'Gra', value: 'treningowa' },
    assisted: { name: 'Gra', value: 'z pomocą' },
  },
  estimate: ({ skill }) => `ok. ${skill}`,
  luck: { veryBad: 'fatalny', bad: 'zły', even: 'zwykły', good: 'dobry', veryGood: 'łaskawy' },
  records: {
    guesses: 'Najmniej prób!',
    time: 'Najlepszy czas!',
    streak: 'Najdłuższa seria!',
  },
  fib: {
    none: 'Żaden rząd nie kłamał.',
    caught: ({ row }) => `Rząd ${row} przyłapany!`,
    missed: ({ row }) => `Rząd ${row} kłamał.`,
  },
  dailies: 'Szyfry dnia wg prób',
};
