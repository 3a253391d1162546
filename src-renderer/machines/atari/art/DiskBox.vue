<script setup lang="ts">
import { computed } from 'vue';
import type { Mode } from '../../../../src-shared/mode-ids';
import type { Intent } from '../../../model/intent';
import { say } from '../../../model/say';
import ContactShadow from '../../hardware/ContactShadow.vue';
import { Deck, type Area } from '../../hardware/deck';
import { COLUMNS, library, ROWS, titleOf, type ShelvedTitle } from '../../hardware/library';
import LoadControl from '../../hardware/LoadControl.vue';
import FloppyDisk from './FloppyDisk.vue';

const props = defineProps<{ mode: Mode }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const loaded = computed(() => titleOf(props.mode).id);

// In scene units.
const DISK_WIDTH = 148;
const WALL = 6;
const WIDTH = COLUMNS * (DISK_WIDTH + WALL) + WALL;
const HEIGHT = 30;
/** How far a disk stands above the rim, and how much of it shows over the one in front. */
const RISE = 56;
const STRIP = 37;

const DEPTH = 100;
const BODY: Area = [0, 0, WIDTH, DEPTH];
const deck = new Deck({
  width: WIDTH,
  depth: DEPTH,
  front: [172, 163],
  run: (ROWS - 1) * STRIP + 10,
  scale: 1,
});
const FRONT_WALL: Area = [0, DEPTH - 4, WIDTH, 4];
const [frontLeft, frontTop] = deck.point(0, DEPTH);

function placeOf({ column, row }: ShelvedTitle): string {
  const y = 8 + (row / (ROWS - 1)) * (DEPTH - 12);
  const x = WALL + column * (DISK_WIDTH + WALL);
  const [[left, rim], [right]] = [deck.point(x, y), deck.point(x + DISK_WIDTH, y)];
  return `translate(${left} ${rim - RISE}) scale(${(right - left) / DISK_WIDTH} 1)`;
}

const fromTheBack = computed(() => library().toSorted((a, b) => a.row - b.row));
</script>

<template>
  <ContactShadow :outline="deck.slab(BODY, 4, -HEIGHT)" />
  <path :d="deck.solid(BODY, 3, -HEIGHT, 0)" fill="#6e6450" />
  <path :d="deck.slab(BODY, 3)" fill="#ddd2b6" />
  <path :d="deck.slab([4, 3, WIDTH - 8, DEPTH - 6], 2)" fill="#17110c" />
  <path :d="deck.slab([WIDTH / 2 - 1.5, 2, 3, DEPTH - 4], 0)" fill="#a89d82" />
  <g v-for="title in fromTheBack" :key="title.id" class="disk" :transform="placeOf(title)">
    <LoadControl
      :title="title"
      :is-loaded="title.id === loaded"
      :width="DISK_WIDTH"
      :height="title.row === ROWS - 1 ? RISE : STRIP"
      @intent="emit('intent', $event)"
    >
      <FloppyDisk
        :title="title"
        :width="DISK_WIDTH"
        :height="RISE + 6"
        :strip="STRIP"
        :is-away="title.id === loaded"
      />
    </LoadControl>
  </g>
  <path :d="deck.slab(FRONT_WALL, 1)" fill="#efe6cc" />
  <g :transform="`translate(${frontLeft} ${frontTop})`">
    <rect :width="WIDTH" :height="HEIGHT" rx="2" fill="url(#cream-front)" />
    <rect :y="HEIGHT - 6" :width="WIDTH" height="6" rx="2" fill="#3a2a1e" />
    <rect x="12" y="6" :width="WIDTH - 24" height="13" rx="1" fill="#3a2a1e" />
    <text x="20" y="15.6" font-family="Sign" font-size="8" letter-spacing="1.4" fill="#efe6cc">
      {{ say.cabinet.print.diskBox }}
    </text>
    <path
      v-for="(colour, index) in ['#f0a818', '#d85a14', '#9a3812']"
      :key="colour"
      :d="`M166 ${9.5 + index * 3}H${WIDTH - 18}`"
      :stroke="colour"
      stroke-width="2"
    />
  </g>
</template>

<style scoped>
text {
  text-transform: uppercase;
}

.disk {
  --slide: 0 -4px;
}
</style>
