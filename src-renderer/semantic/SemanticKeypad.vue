<script setup lang="ts">
// For a screen reader's own cursor. The keys do the same, so these are no tab stops.
import { dispatch } from '../input/dispatch';
import { pieceText, RULED_OUT } from '../model/text';
import type { PaletteKey } from '../model/view';
import { say } from './say';

defineProps<{ palette: readonly PaletteKey[] }>();

const nameOf = ({ piece, isRuledOut }: PaletteKey): string =>
  say(pieceText(piece) + (isRuledOut ? RULED_OUT : ''));
</script>

<template>
  <button
    v-for="(key, index) in palette"
    :key="index"
    tabindex="-1"
    @click="dispatch({ kind: 'symbol', symbol: index + 1 })"
  >
    Type {{ nameOf(key) }}
  </button>
  <button tabindex="-1" @click="dispatch({ kind: 'erase' })">Erase</button>
  <button tabindex="-1" @click="dispatch({ kind: 'fire' })">Guess</button>
  <button tabindex="-1" @click="dispatch({ kind: 'menu' })">Open the menu</button>
</template>
