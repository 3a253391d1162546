import type { Catalogue } from '../catalogue';
import { counted, number } from './grammar';

/** In the accusative, as after "o". */
const byGuesses = (count: number): string =>
  counted(count, { one: 'próbę', few: 'próby', many: 'prób' });
const draws = (count: number): string =>
  counted(count, { one: 'remis', few: 'remisy', many: 'remisów' });

export const duel: Catalogue['duel'] = {
  unnamed: { first: 'GR1', second: 'GR2' },
  round: ({ round, rounds }) => `Runda ${round}/${rounds}`,
  pair: ({ first, second }) => `${first} kontra ${second}`,
  setup: {
    friend: 'Znajomy',
    orRobot: 'Albo jeden z trzech robotów.',
    wins: ({ count }) => counted(count, { one: 'wygrana', few: 'wygrane', many: 'wygr.' }),
    changeInitials: 'Zmień inicjały.',
    random: 'Losowe',
    randomNote: 'Nikt nie musi ukrywać szyfru.',
    own: 'Własne',
    ownNote: 'Każdy ukrywa szyfr dla rywala.',
    scoring: ({ cost }) => `Oszczędzaj próby. Porażka zużywa ${cost}.`,
    wouldBeDropped: 'Twój pojedynek trwa. Jeśli zaczniesz nowy, obecny nie będzie się liczyć.',
  },
  initials: {
    title: 'Twoje inicjały',
    player: ({ seat }) => `Gracz ${seat}`,
    letter: ({ place }) => `Litera ${place}`,
    byPointer: 'Klikaj strzałki.',
    byKeyboard: 'Wpisz inicjały lub użyj ↑ i ↓.',
    byPad: '↑ i ↓ zmieniają literę.',
    complaints: {
      notALetter: 'Użyj liter, cyfr, kropki lub kreski.',
      taken: 'Te inicjały są już zajęte.',
    },
  },
  hiding: {
    youMark: 'Ty oceniasz',
    howToMark: 'Wymyśl szyfr i oceniaj próby robota.',
    youHide: 'Ukryj szyfr',
    howToHide: 'Ukryj szyfr. Potem ustąp miejsca albo wyślij komuś kod gry.',
    friend: 'Twój rywal',
    friendSays: 'Co to może być?',
  },
  check: {
    title: 'Twój szyfr',
    lookAway: 'Poproś, żeby rywal teraz nie patrzył.',
    isItRight: 'Czy na pewno o ten szyfr ci chodzi?',
    notFull: 'Najpierw wypełnij wszystkie pola.',
  },
  handOver: {
    title: 'Teraz gra',
    round: 'Runda',
    roundOf: ({ round, rounds }) => `${round}/${rounds}`,
    hide: ({ name }) => `Ukryj szyfr. ${name}, nie podglądaj!`,
    crack: ({ name }) => `Złam szyfr gracza ${name}.`,
    crackRandom: 'Złam wylosowany szyfr.',
    wrongPad: ({ name }) => `To nie pad ${name}. Trzymaj przycisk, by go użyć.`,
    takeOtherPad: ({ name }) => `${name}: weź drugi pad lub trzymaj przycisk.`,
    onlyOwnPad: ({ name }) => `Teraz działa tylko pad ${name}.`,
  },
  board: {
    hides: ({ name }) => `${name} ukrywa`,
    guesses: ({ name }) => `${name} zgaduje`,
    isHiding: ({ name }) => `${name} ukrywa szyfr.`,
    isCracking: ({ name }) => `${name} łamie szyfr.`,
    toBeat: 'Do pobicia',
    toWin: 'Wygrana',
    guessesToBeat: ({ count }) => `Do pobicia: ${count}`,
  },
  result: {
    guesses: 'Próby',
    countsAs: 'Liczy się za',
    total: ({ name }) => `${name} razem`,
    over: 'Koniec pojedynku.',
    wins: ({ name }) => `${name} górą!`,
    draw: 'Remis!',
    won: ({ name }) => `★ ${name}`,
    drawn: 'Remis',
  },
  score: {
    title: 'Tablica wyników',
    givenUp: 'Przerwany, więc się nie liczy.',
    level: 'Na razie remis.',
    drawn: 'Jest remis.',
    leads: ({ name, margin }) => `${name} prowadzi o ${byGuesses(margin)}.`,
    wins: ({ name, margin }) => `${name} wygrywa o ${byGuesses(margin)}.`,
  },
  ceremony: {
    wins: ({ name, margin }) => `${name} wygrywa o ${byGuesses(margin)}!`,
    draw: ({ total }) => `Remis, po ${total}!`,
    tally({ sides, drawn }) {
      const won = sides.map(({ name, wins }) => `${name} (${wins})`).join(', ');
      return drawn > 0 ? `Bilans: ${won}, ${draws(drawn)}` : `Bilans: ${won}`;
    },
  },
  review: {
    title: 'Analiza',
    skillOf: ({ name }) => `Wprawa: ${name}`,
    aboutSkill: 'W skali do 100. Szczęście się nie liczy.',
    turn: ({ name, round }) => `${name}, runda ${round}`,
    cracked: ({ count }) => `Próby: ${count}`,
    failed: 'Porażka',
    skill: ({ skill }) => `wprawa ${skill}`,
  },
  tallies: {
    title: 'Bilans pojedynków',
    none: 'Nie ma jeszcze żadnego wyniku.',
    play: 'Pojedynek',
    page: ({ page, pages }) => `${page} z ${pages}`,
    heads: {
      players: 'Gracze',
      won: 'Wygrane',
      drawn: 'Remisy',
    },
    score: ({ first, second }) => `${number(first)} do ${number(second)}`,
    drawn: ({ count }) => draws(count),
  },
};
