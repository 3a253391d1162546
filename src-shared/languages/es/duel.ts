import type { Catalogue } from '../catalogue';
import { counted, number } from './grammar';

const guesses = (count: number): string => counted(count, { one: 'intento', other: 'intentos' });
const draws = (count: number): string => counted(count, { one: 'empate', other: 'empates' });

export const duel: Catalogue['duel'] = {
  unnamed: { first: 'JU1', second: 'JU2' },
  round: ({ round, rounds }) => `Ronda ${round} de ${rounds}`,
  pair: ({ first, second }) => `${first} contra ${second}`,
  setup: {
    friend: 'Un amigo',
    orRobot: 'O uno de los tres robots.',
    wins: ({ count }) => counted(count, { one: 'ganado', other: 'ganados' }),
    changeInitials: 'Cambia las iniciales.',
    random: 'Al azar',
    randomNote: 'Nadie tiene que ocultar una clave.',
    own: 'Propias',
    ownNote: 'Cada cual oculta una para su rival.',
    scoring: ({ cost }) => `Menos intentos, mejor. Fallar son ${cost}.`,
    wouldBeDropped: 'Tienes un duelo en marcha. Si empiezas otro, no contará para nadie.',
  },
  initials: {
    title: 'Tus iniciales',
    player: ({ seat }) => `Jugador ${seat}`,
    letter: ({ place }) => `Letra ${place}`,
    byPointer: 'Haz clic en las flechas.',
    byKeyboard: 'Escríbelas, o usa ↑ y ↓.',
    byPad: '↑ y ↓ cambian la letra.',
    complaints: {
      notALetter: 'Usa letras, cifras, punto o guion.',
      taken: 'Esas son las de tu rival.',
    },
  },
  hiding: {
    youMark: 'Pon las marcas',
    howToMark: 'Piensa una clave y puntúa sus intentos.',
    youHide: 'Oculta una clave',
    howToHide: 'Oculta una clave. Luego cede el sitio, o envía su código a un amigo.',
    friend: 'Tu rival',
    friendSays: '¿Cuál será?',
  },
  check: {
    title: 'Tu clave',
    lookAway: 'Pide a tu rival que no mire.',
    isItRight: '¿Es la clave que querías?',
    notFull: 'Antes llena todas las casillas.',
  },
  handOver: {
    title: 'Le toca a',
    round: 'Ronda',
    roundOf: ({ round, rounds }) => `${round} de ${rounds}`,
    hide: ({ name }) => `Oculta una clave. ¡${name}, no mires!`,
    crack: ({ name }) => `Descifra la clave de ${name}.`,
    crackRandom: 'Descifra una clave al azar.',
    wrongPad: ({ name }) => `No es el de ${name}. Mantén un botón para usarlo.`,
    takeOtherPad: ({ name }) => `${name}: usa el otro mando o mantén un botón.`,
    onlyOwnPad: ({ name }) => `Ahora solo vale el mando de ${name}.`,
  },
  board: {
    hides: ({ name }) => `Clave de ${name}`,
    guesses: ({ name }) => `Juega ${name}`,
    isHiding: ({ name }) => `${name} oculta una clave.`,
    isCracking: ({ name }) => `${name} descifra la clave.`,
    toBeat: 'A batir',
    toWin: 'Para ganar',
    guessesToBeat: ({ count }) => `A batir: ${count}`,
  },
  result: {
    guesses: 'Intentos',
    countsAs: 'Cuenta como',
    total: ({ name }) => `Total ${name}`,
    over: 'Fin del duelo.',
    wins: ({ name }) => `¡Gana ${name}!`,
    draw: '¡Empate!',
    won: ({ name }) => `Ganó ${name}`,
    drawn: 'Empate',
  },
  score: {
    title: 'Marcador',
    givenUp: 'Se abandonó, y no cuenta para nadie.',
    level: 'De momento, empate.',
    drawn: 'Ha sido un empate.',
    leads: ({ name, margin }) => `${name} lleva ${guesses(margin)} de ventaja.`,
    wins: ({ name, margin }) => `${name} gana por ${guesses(margin)}.`,
  },
  ceremony: {
    wins: ({ name, margin }) => `¡${name} gana por ${margin}!`,
    draw: ({ total }) => `¡Empate a ${total}!`,
    tally({ sides, drawn }) {
      const won = sides.map(({ name, wins }) => `${name} ${wins}`).join(', ');
      return drawn > 0 ? `Duelos: ${won}, ${draws(drawn)}` : `Duelos: ${won}`;
    },
  },
  review: {
    title: 'Análisis',
    skillOf: ({ name }) => `Destreza de ${name}`,
    aboutSkill: 'Sobre 100. La suerte no cuenta.',
    turn: ({ name, round }) => `${name}, ronda ${round}`,
    cracked: ({ count }) => `En ${count}`,
    failed: 'Fallo',
    skill: ({ skill }) => `destreza ${skill}`,
  },
  tallies: {
    title: 'Balance de duelos',
    none: 'Aún no ha terminado ningún duelo.',
    play: 'Jugar un duelo',
    page: ({ page, pages }) => `${page} de ${pages}`,
    heads: {
      players: 'Jugadores',
      won: 'Victorias',
      drawn: 'Empates',
    },
    score: ({ first, second }) => `${number(first)} a ${number(second)}`,
    drawn: ({ count }) => draws(count),
  },
};
