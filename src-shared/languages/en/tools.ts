// The tools of the Run.
import type { ToolId } from '../../run-ids';
import type { Count } from '../grammar';
import { counted, listed } from './grammar';

export const tools = {
  /** A name has room for about 13 characters, and a rule for 53. */
  byId: {
    drill: { name: 'Drill', rule: 'Shows a slot of your choice, once per safe.' },
    scales: { name: 'Scales', rule: 'Tells how many slots hold a symbol, once per safe.' },
    dynamite: { name: 'Dynamite', rule: 'Costs a guess and shows two slots, once per safe.' },
    stethoscope: {
      name: 'Stethoscope',
      rule: 'Shows where your last guess is right, once per safe.',
    },
    'skeleton-key': {
      name: 'Skeleton key',
      rule: 'Costs 4 guesses, shows the whole code, then breaks.',
    },
    blueprint: { name: 'Blueprint', rule: 'Rules out one symbol at each safe, if it can.' },
    torch: { name: 'Torch', rule: 'Shows a slot after each miss, from the fourth on.' },
    'tip-off': { name: 'Tip-off', rule: "Rules out up to two symbols of a boss's code." },
    magnet: { name: 'Magnet', rule: 'Shows the first slot you get right at each safe.' },
    wax: { name: 'Wax', rule: 'Shows where a guess of just 1 or 2 symbols is right.' },
    gloves: { name: 'Gloves', rule: 'A guess of all one symbol is free, once per safe.' },
    'oil-can': { name: 'Oil can', rule: 'Your first guess is free if it gets no exact mark.' },
    stopwatch: { name: 'Stopwatch', rule: 'Crack a safe under par to win a guess.' },
    rope: { name: 'Rope', rule: 'Gives you 3 guesses when you run out, then breaks.' },
    'lock-picks': { name: 'Lock picks', rule: 'Crack a safe with just one lock to win a guess.' },
    flask: { name: 'Flask', rule: 'Your fifth miss at each safe is free.' },
    battery: { name: 'Battery', rule: 'Drill, Scales and Stethoscope work twice per safe.' },
  } satisfies Record<ToolId, { name: string; rule: string }>,
  /** What a tool has just done. `tool` is its name, and slots count from 1. */
  work: {
    showed: ({
      tool,
      slots,
    }: {
      tool: string;
      slots: readonly { slot: number; symbol: string }[];
    }) => `${tool}: ${slots.map(({ slot, symbol }) => `slot ${slot} is ${symbol}`).join(', ')}.`,
    showedCode: ({ tool, code }: { tool: string; code: string }) => `${tool}: the code is ${code}.`,
    counted: ({ tool, symbol, count }: Count & { tool: string; symbol: string }) =>
      `${tool}: ${symbol} is in ${counted(count, { one: 'slot', other: 'slots' })}.`,
    ruledOut: ({ tool, symbols }: { tool: string; symbols: readonly string[] }) =>
      `${tool}: the code has no ${listed(symbols, 'or')}.`,
    foundRight: ({ tool, slots }: { tool: string; slots: readonly number[] }) =>
      slots.length === 1
        ? `${tool}: slot ${slots.join()} is right.`
        : `${tool}: slots ${listed(slots.map(String))} are right.`,
    foundNoneRight: ({ tool }: { tool: string }) => `${tool}: no slot is right.`,
  },
};
