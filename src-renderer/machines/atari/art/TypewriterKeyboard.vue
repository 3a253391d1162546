<script setup lang="ts">
import type { DrawnKeyPress, HeldInput } from '../../../model/presses';
import type { Area, Deck } from '../../hardware/deck';
import DrawnControl from '../../hardware/DrawnControl.vue';
import { useStickyShift } from '../../hardware/use-sticky-shift';
import { KEYS, type TypewriterKey } from './keys';

defineProps<{ deck: Deck; held: HeldInput }>();
const emit = defineEmits<{ key: [press: DrawnKeyPress] }>();

const HEIGHT = 5;
const base = ({ x, y, width }: TypewriterKey): Area => [x, y, width, 21.5];
const top = ({ x, y, width }: TypewriterKey): Area => [x + 1.9, y + 2, width - 3.8, 18.5];
const sizeOf = (legend: string, alone: boolean): number =>
  legend.length > 1 ? 4.1 : alone ? 9.5 : 6.8;

const { isShifted, press } = useStickyShift((pressed) => emit('key', pressed));
</script>

<template>
  <DrawnControl
    v-for="key in KEYS"
    :key="key.id"
    class="key"
    :key-id="key.id"
    :held="held"
    :latched="isShifted && key.id === 'ShiftLeft'"
    @press="press(key)"
  >
    <path :d="deck.slab(base(key), 2)" fill="#1c130d" />
    <g class="cap">
      <path
        :d="deck.solid([key.x + 0.6, key.y + 1, key.width - 1.2, 20], 2.5, 2, HEIGHT)"
        fill="url(#key-side)"
      />
      <path
        :d="deck.slab(top(key), 2.5, HEIGHT + 0.6)"
        fill="url(#key-top)"
        stroke="#8a7260"
        stroke-width="0.35"
      />
      <g :transform="`${deck.at(key.x + key.width / 2, key.y + 11, HEIGHT + 0.6)} scale(1 1.4)`">
        <text
          v-if="key.upper"
          :x="key.arrow === undefined ? 0 : 3.5"
          y="-0.7"
          :font-size="sizeOf(key.upper, false)"
          >{{ key.upper }}</text
        >
        <text
          :x="key.arrow === undefined ? 0 : 3.5"
          :y="key.upper ? 5.2 : key.name.length > 1 ? 1.6 : 3.4"
          :font-size="sizeOf(key.name, !key.upper)"
          >{{ key.name }}</text
        >
        <path
          v-if="key.arrow !== undefined"
          d="M0-3.4 3-.2H1v3.4h-2V-.2h-2z"
          :transform="`translate(-3 0) rotate(${key.arrow})`"
        />
      </g>
    </g>
  </DrawnControl>
</template>

<style scoped>
.key {
  --travel: 3.2px;
  fill: #f4ecda;
  text-anchor: middle;
}
</style>
