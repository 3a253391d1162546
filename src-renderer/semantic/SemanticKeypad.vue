<script setup lang="ts">
// For a screen reader's own cursor. The keys do the same, so these are no tab stops.
import type { PaletteKey, ToolView } from '../model/board-view';
import type { Intent } from '../model/intent';
import { pieceText, RULED_OUT } from '../model/text';
import type { Say } from './spoken';

const props = defineProps<{
  palette: readonly PaletteKey[];
  tools: readonly ToolView[];
  say: Say;
}>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const nameOf = ({ piece, isRuledOut }: PaletteKey): string =>
  props.say(pieceText(piece) + (isRuledOut ? RULED_OUT : ''));
</script>

<template>
  <button
    v-for="(key, index) in palette"
    :key="index"
    tabindex="-1"
    @click="emit('intent', { kind: 'symbol', symbol: index + 1 })"
  >
    Type {{ nameOf(key) }}
  </button>
  <button
    v-for="{ tool, label, hasCursor } in tools"
    :key="tool"
    :tabindex="hasCursor ? 0 : -1"
    @click="emit('intent', { kind: 'tool', tool })"
  >
    {{ say(label) }}
  </button>
  <button tabindex="-1" @click="emit('intent', { kind: 'menu' })">Open the menu</button>
</template>
