<script setup lang="ts">
// For a screen reader's own cursor. The keys do the same, so these are no tab stops.
import { dispatch } from '../input/dispatch';
import { say } from './say';

defineProps<{ palette: string }>();
</script>

<template>
  <button
    v-for="symbol in palette.length"
    :key="symbol"
    tabindex="-1"
    @click="dispatch({ kind: 'symbol', symbol })"
  >
    Type {{ say(palette.charAt(symbol - 1)) }}
  </button>
  <button tabindex="-1" @click="dispatch({ kind: 'erase' })">Erase</button>
  <button tabindex="-1" @click="dispatch({ kind: 'fire' })">Guess</button>
  <button tabindex="-1" @click="dispatch({ kind: 'menu' })">Open the menu</button>
</template>
