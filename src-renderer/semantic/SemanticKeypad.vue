<script setup lang="ts">
// For a screen reader's own cursor. The keys do the same, so these are no tab stops.
import type { PaletteKey, ButtonView } from '../model/board-view';
import type { Intent } from '../model/intent';
import { say } from '../model/say';
import { pieceText, RULED_OUT } from '../model/text';
import type { Aloud } from './spoken';

const props = defineProps<{
  palette: readonly PaletteKey[];
  buttons: readonly ButtonView[];
  aloud: Aloud;
}>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const nameOf = ({ piece, isRuledOut }: PaletteKey): string =>
  props.aloud(pieceText(piece) + (isRuledOut ? RULED_OUT : ''));
</script>

<template>
  <button
    v-for="(key, index) in palette"
    :key="index"
    tabindex="-1"
    @click="emit('intent', { kind: 'symbol', symbol: index + 1 })"
  >
    {{ say.speech.board.type({ symbol: nameOf(key) }) }}
  </button>
  <button
    v-for="{ button, label, hasCursor } in buttons"
    :key="button"
    :tabindex="hasCursor ? 0 : -1"
    @click="emit('intent', { kind: 'button', button })"
  >
    {{ aloud(label) }}
  </button>
  <button tabindex="-1" @click="emit('intent', { kind: 'menu' })">
    {{ say.speech.board.goHome }}
  </button>
</template>
