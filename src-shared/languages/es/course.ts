import type { Catalogue } from '../catalogue';
import { counted, formFor } from './grammar';

const levels = (count: number): string => counted(count, { one: 'nivel', other: 'niveles' });

export const course: Catalogue['course'] = {
  media: {
    tape: {
      title: ({ number, name }) => `Cinta ${number}: ${name}`,
      needs: ({ count, number }) => `Supera ${levels(count)} de la cinta ${number}.`,
      needsMore: ({ count, number }) => `Supera ${count} más para abrir la cinta ${number}.`,
      opened: ({ number }) => `¡Cinta ${number} abierta!`,
      finished: ({ number }) => `¡Cinta ${number} completa!`,
    },
    disk: {
      title: ({ number, name }) => `Disco ${number}: ${name}`,
      needs: ({ count, number }) => `Supera ${levels(count)} del disco ${number}.`,
      needsMore: ({ count, number }) => `Supera ${count} más para abrir el disco ${number}.`,
      opened: ({ number }) => `¡Disco ${number} abierto!`,
      finished: ({ number }) => `¡Disco ${number} completo!`,
    },
  },
  levelCount: ({ count }) => levels(count),
  locked: 'Con candado',
  begin: ({ level }) => `Empezar ${level}`,
  continue: ({ level }) => `Continuar ${level}`,
  tasks: {
    learn: 'Aprende a jugar en un minuto.',
    strike: 'Tacha lo que descartan las filas.',
    find: 'Halla la única clave que encaja.',
    ask: 'Halla el intento que lo dice todo.',
    par: 'Gana sin depender de la suerte.',
  },
  prize: {
    locked: 'Supera antes los ocho niveles.',
    nextLevel: 'Continuar',
    caption: ({ tally }) => `¡Enhorabuena! ${tally}`,
  },
  example: {
    title: 'Ejemplo',
    skip: ({ level }) => `Saltar al ${level}`,
    play: ({ level }) => `Jugar el nivel ${level}`,
  },
  readOut: {
    noMarks: 'Sin marcas: ninguno de esos símbolos está en la clave.',
    exact: '■ es un símbolo correcto y en su sitio.',
    near: '□ es un símbolo correcto mal colocado.',
    notWhich: 'Las marcas no dicen cuál.',
    tryThis: ({ guess }) => `Prueba ${guess}.`,
    guessAgain: 'Prueba otra vez.',
  },
  goals: {
    strike: ({ count }) =>
      `Tacha lo que descartan las filas: ${formFor(count, { one: 'falta', other: 'faltan' })} ${count}.`,
    find: 'Solo encaja una clave. ¿Cuál es?',
    ask: 'Busca un intento cuyas marcas delaten la clave.',
    asked: 'Bien. Ya solo encaja una clave. ¿Cuál?',
    askListed: 'Estas claves encajan. Busca un intento que las distinga todas.',
    askedListed: 'Bien. Ya solo encaja una de estas. ¿Cuál?',
    par: ({ count }) => `Gana en ${count} intentos. Te tocarán las peores marcas.`,
    lastOfPar: 'Ya solo encaja una clave. ¿Cuál es?',
  },
  level: {
    title: ({ level }) => `Nivel ${level}`,
    isPassed: ({ level }) => `Nivel ${level} superado.`,
    stake: ({ level }) =>
      `Tienes el nivel ${level} a medias. Si empiezas otro, lo dejas. No pierdes tus estrellas.`,
    rules: ({ pegs }) =>
      `Descubre la clave oculta de ${pegs} símbolos. Cada intento recibe marcas:`,
    helpCost: 'Las pistas cuestan una estrella, pidas las que pidas.',
    passed: '¡Superado!',
    passedWith: ({ stars }) => `Superado, con ${stars}.`,
    wrongAnswers: 'Fallos',
    hints: 'Pistas',
    hintsTaken: 'sí',
    noHints: 'no',
    goesOn: 'El curso continúa.',
  },
};
