<script setup lang="ts">
import { computed } from 'vue';
import type { Mode } from '../../../../src-shared/mode-ids';
import { range } from '../../../../src-shared/numbers';
import type { Intent } from '../../../model/intent';
import ContactShadow from '../../hardware/ContactShadow.vue';
import { Deck, type Area } from '../../hardware/deck';
import { COLUMNS, library, ROWS, titleOf } from '../../hardware/library';
import LoadControl from '../../hardware/LoadControl.vue';
import CassetteSpine from './CassetteSpine.vue';

const props = defineProps<{ mode: Mode }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const loaded = computed(() => titleOf(props.mode).id);

// In scene units.
const BOARD = 7;
const SLOT = { width: 160, height: 41 };
const SPINE = { width: SLOT.width - 3, height: SLOT.height - 3 };
const WIDTH = COLUMNS * (SLOT.width + BOARD) + BOARD;
const HEIGHT = ROWS * SLOT.height + 2 * BOARD + 1;
const [LEFT, TOP] = [14, 190 - HEIGHT];

const BODY: Area = [0, 0, WIDTH, 80];
const deck = new Deck({
  width: WIDTH,
  depth: 80,
  front: [LEFT + WIDTH / 2, TOP],
  run: 24,
  scale: 1,
});
/** The teak's grain, along the top: where each streak starts, how far back it lies, and its length. */
const GRAIN = [
  [8, 12, 190],
  [120, 25, 200],
  [20, 39, 130],
  [170, 50, 150],
  [40, 62, 210],
  [190, 72, 120],
] as const;

const leftOf = (column: number): number => BOARD + column * (SLOT.width + BOARD);
/** A case that is pulled out hangs over the one below, so the lowest are drawn first. */
const fromTheBottom = computed(() => library().toReversed());
</script>

<template>
  <ContactShadow :outline="deck.slab(BODY, 2, -HEIGHT)" />
  <path :d="deck.solid(BODY, 1, -HEIGHT, 0)" fill="#2e1a0e" />
  <path :d="deck.slab(BODY, 1)" fill="url(#teak-top)" />
  <path
    :d="GRAIN.map(([x, y, length]) => deck.slab([x, y, length, 2.4], 1)).join('')"
    fill="#2a140640"
  />
  <g class="front" :transform="`translate(${LEFT} ${TOP})`">
    <rect :width="WIDTH" :height="HEIGHT" rx="1" fill="#613a1e" />
    <path :d="`M.5 ${HEIGHT}V.5H${WIDTH}`" fill="none" stroke="#b8834e" />
    <path :d="`M0 ${HEIGHT - 1}H${WIDTH}`" stroke="#2e1a0e" stroke-width="2" />
    <g v-for="column in range(COLUMNS)" :key="column" :transform="`translate(${leftOf(column)})`">
      <rect :y="BOARD" :width="SLOT.width" :height="ROWS * SLOT.height + 1" fill="#0a0706" />
      <path
        v-for="row in ROWS"
        :key="row"
        :d="`M0 ${BOARD + row * SLOT.height + 0.4}h${SLOT.width}`"
        stroke="#4a2c16"
        stroke-width="1.6"
      />
    </g>
    <g
      v-for="title in fromTheBottom"
      :key="title.id"
      :class="{ out: title.id === loaded }"
      :transform="`translate(${leftOf(title.column) + 1.5} ${BOARD + 2 + title.row * SLOT.height})`"
    >
      <LoadControl
        v-bind="SPINE"
        :title="title"
        :is-loaded="title.id === loaded"
        @intent="emit('intent', $event)"
      >
        <rect v-if="title.id === loaded" v-bind="SPINE" x="5" y="3" fill="#0008" />
        <CassetteSpine v-bind="SPINE" :title="title" />
      </LoadControl>
    </g>
  </g>
</template>

<style scoped>
.front {
  --slide: -1.5px 1.5px;
}

.out {
  --case-top: visible;
}

.out > * {
  translate: -5px 3px;
}
</style>
