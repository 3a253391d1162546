import type { Catalogue } from '../catalogue';
import { counted, listed } from './grammar';

export const tools: Catalogue['tools'] = {
  byId: {
    drill: { name: 'Taladro', rule: 'Revela la casilla que elijas, una vez por caja.' },
    scales: { name: 'Báscula', rule: 'Dice cuántas veces sale un símbolo, una vez por caja.' },
    dynamite: { name: 'Dinamita', rule: 'Revela dos casillas por un intento, una vez por caja.' },
    stethoscope: {
      name: 'Estetoscopio',
      rule: 'Dice dónde acierta tu última fila, una vez por caja.',
    },
    'skeleton-key': {
      name: 'Llave falsa',
      rule: 'Revela toda la clave por 4 intentos, y se rompe.',
    },
    blueprint: { name: 'Plano', rule: 'Descarta un símbolo en cada caja, si puede.' },
    torch: { name: 'Linterna', rule: 'Desde el cuarto fallo, cada uno revela una casilla.' },
    'tip-off': { name: 'Soplo', rule: 'Descarta hasta dos símbolos de la clave de un jefe.' },
    magnet: { name: 'Imán', rule: 'Revela la primera casilla que aciertes en cada caja.' },
    wax: { name: 'Cera', rule: 'Dice dónde acierta una fila de solo 1 o 2 símbolos.' },
    gloves: { name: 'Guantes', rule: 'Una fila de un solo símbolo es gratis, una por caja.' },
    'oil-can': { name: 'Aceitera', rule: 'El primer intento es gratis si no tiene exactas.' },
    stopwatch: { name: 'Cronómetro', rule: 'Abre una caja bajo par y ganas un intento.' },
    rope: { name: 'Cuerda', rule: 'Te da 3 intentos cuando se te acaban, y se rompe.' },
    'lock-picks': { name: 'Ganzúas', rule: 'Abre una caja de un solo cerrojo y ganas un intento.' },
    flask: { name: 'Termo', rule: 'Tu quinto fallo en cada caja es gratis.' },
    battery: { name: 'Pila', rule: 'Taladro, Báscula y Estetoscopio: dos usos por caja.' },
  },
  work: {
    showed: ({ tool, slots }) =>
      `${tool}: ${slots.map(({ slot, symbol }) => `${symbol} en la casilla ${slot}`).join(', ')}.`,
    showedCode: ({ tool, code }) => `${tool}: la clave es ${code}.`,
    counted: ({ tool, symbol, count }) =>
      `${tool}: ${symbol} sale ${counted(count, { one: 'vez', other: 'veces' })}.`,
    ruledOut: ({ tool, symbols }) => `${tool}: la clave no tiene ${symbols.join(' ni ')}.`,
    foundRight: ({ tool, slots }) =>
      slots.length === 1
        ? `${tool}: aciertas la casilla ${slots.join()}.`
        : `${tool}: aciertas las casillas ${listed(slots.map(String))}.`,
    foundNoneRight: ({ tool }) => `${tool}: ninguna exacta.`,
  },
};
