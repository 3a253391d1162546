import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

export const daily: Catalogue['daily'] = {
  title: ({ day }) => `Reto ${day}`,
  shortTitle: ({ day }) => `Reto ${day}`,
  today: 'Hoy',
  streak: 'Racha diaria',
  days: ({ count }) => counted(count, { one: 'día', other: 'días' }),
  rule: 'Una sola partida, y sin ayuda.',
  reminder: 'Te espera el reto de hoy.',
  nextInMinutes: ({ minutes }) => `Otro reto en ${minutes} min`,
  nextInHours: ({ hours }) => `Otro reto en ${hours} h`,
  isReady: 'Ya está el de hoy',
  gameCodeComesLater: 'El de un reto se ve al acabarlo.',
  tooLate: 'Ya es tarde.',
  states: {
    unplayed: 'Sin jugar',
    practised: 'Practicado',
    missed: 'No jugado',
    toCome: 'Aún no ha llegado',
    tooLate: 'Caducado',
  },
  longWin: ({ guesses }) => `A la ${guesses}ª o más tarde`,
  calendar: {
    key: ({ won, lost, missed, open }) =>
      `${won} ganado  ${lost} perdido  ${missed} no jugado  ${open} abierto`,
    finish: 'Termínalo.',
    see: 'Míralo.',
    play: 'Juégalo.',
    practise: 'Practícalo.',
  },
  shared: {
    heading: ({ day, result }) => `Codebreaker Cabinet reto ${day} ${result}`,
    practiceHeading: ({ day, result }) => `Codebreaker Cabinet reto ${day} ${result} (práctica)`,
    skill: ({ skill }) => `Destreza ${skill}`,
  },
  wrongClock: ({ date }) =>
    `El reloj de este ordenador va mal: da una fecha anterior al primer reto, el ${date}.`,
  setTheDate: 'Corrige la fecha y tendrás aquí el reto.',
};
