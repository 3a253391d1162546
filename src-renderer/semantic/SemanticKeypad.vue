<script setup lang="ts">
// For a screen reader's own cursor. The keys do the same, so these are no tab stops.
import { dispatch } from '../input/dispatch';
import { RULED_OUT, symbolText } from '../model/text';
import { say } from './say';

const props = defineProps<{ palette: string }>();

function nameOf(symbol: number): string {
  const cell = props.palette.charAt(symbol - 1);
  return say(cell === RULED_OUT ? symbolText(symbol) + cell : cell);
}
</script>

<template>
  <button
    v-for="symbol in palette.length"
    :key="symbol"
    tabindex="-1"
    @click="dispatch({ kind: 'symbol', symbol })"
  >
    Type {{ nameOf(symbol) }}
  </button>
  <button tabindex="-1" @click="dispatch({ kind: 'erase' })">Erase</button>
  <button tabindex="-1" @click="dispatch({ kind: 'fire' })">Guess</button>
  <button tabindex="-1" @click="dispatch({ kind: 'menu' })">Open the menu</button>
</template>
