<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Action } from '../../../../src-shared/profile/settings';
import { intentOf, type Intent } from '../../../model/intent';
import type { HeldInput } from '../../../model/presses';
import ContactShadow from '../../hardware/ContactShadow.vue';
import { Deck, type Area } from '../../hardware/deck';
import DrawnControl from '../../hardware/DrawnControl.vue';

const props = defineProps<{ held: HeldInput }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const deck = new Deck({ width: 90, depth: 90, front: [997, 172], run: 57, scale: 1.36 });
const BASE: Area = [0, 0, 90, 90];
/** The base's shoulders slope in to a smaller top. */
const TOP: Area = [4, 4, 82, 82];
const SHOULDER = 5;
const HEIGHT = 22;
const HUB = [47, 48] as const;
const BUTTON = [16, 16] as const;
/** The boot's ribs, from the bottom up: radius in millimetres, and height in scene units. */
const RIBS = [
  [25, 7],
  [20.5, 11],
  [16, 15],
  [11.5, 19],
] as const;
/** Where a click pushes the stick each way, around its hub. */
const PUSHES: [Action, string][] = [
  ['up', 'M0 0-26-26V-100h52v74z'],
  ['down', 'M0 0-48 48H52z'],
  ['left', 'M0 0-26-26h-42V48h20z'],
  ['right', 'M0 0 26-26V-60H68V48H52z'],
];

const pushed = shallowRef<Action>();
/** 1 while the stick is pushed this way, by a click or on a real device. */
const pushOf = (action: Action): number =>
  Number(!props.held.isVeiled && (pushed.value === action || props.held.heldCommands.has(action)));
const lean = computed(() => {
  const [across, away] = [pushOf('right') - pushOf('left'), pushOf('up') - pushOf('down')];
  return `rotate(${across * 14}) scale(1 ${1 + away * (away > 0 ? 0.12 : 0.24)})`;
});

function push(action: Action): void {
  pushed.value = action;
  emit('intent', intentOf(action));
}
</script>

<template>
  <g v-once>
    <ContactShadow :outline="deck.slab(BASE, 9, -HEIGHT)" />
    <path :d="deck.solid(BASE, 9, -HEIGHT, 0)" fill="url(#black-side)" />
    <path :d="deck.slab(BASE, 9, -HEIGHT / 2)" fill="none" stroke="#000" />
    <path :d="deck.solid(BASE, 9, 1 - HEIGHT / 2, 0)" fill="#1e1d1c" />
    <path :d="deck.slab(BASE, 9)" fill="#302e2d" stroke="#4a4744" stroke-width="0.6" />
    <path
      :d="deck.slab(TOP, 7, SHOULDER)"
      fill="url(#black-top)"
      stroke="#6a6662"
      stroke-width="0.8"
    />
    <circle
      :transform="deck.at(...HUB, SHOULDER)"
      r="31"
      fill="none"
      stroke="#e8781c"
      stroke-width="3"
      stroke-dasharray="3.3 2.787"
    />
    <g v-for="[radius, height] in RIBS" :key="radius">
      <circle :transform="deck.at(...HUB, height - 3)" :r="radius" fill="#060606" />
      <circle
        :transform="deck.at(...HUB, height)"
        :r="radius - 0.6"
        fill="url(#black-top)"
        stroke="#5c5a58"
        stroke-width="0.5"
      />
    </g>
  </g>
  <g :transform="`translate(${deck.point(...HUB, SHOULDER).join()})`">
    <!-- The grip is six-sided, and three of its sides show. -->
    <g data-stick :transform="`translate(0 -14) ${lean}`">
      <path d="M-8 0-9-72h5L-3.6 3z" fill="#55524f" />
      <path d="M-3.6 3-4-72h9L4.4 3z" fill="#2a2928" />
      <path d="M4.4 3 5-72h4L8 0z" fill="#0c0b0b" />
      <path d="M-9-72l4-3.4h9l5 3.4-4 3.4h-9z" fill="#6a6764" />
    </g>
    <DrawnControl
      v-for="[action, zone] in PUSHES"
      :key="action"
      :data-push="action"
      @press="push(action)"
      @pointerup="pushed = undefined"
      @pointerleave="pushed = undefined"
    >
      <path :d="zone" fill="transparent" />
    </DrawnControl>
  </g>

  <DrawnControl
    data-push="fire"
    :latched="held.heldCommands.has('fire')"
    @press="emit('intent', { kind: 'fire' })"
  >
    <circle :transform="deck.at(...BUTTON, SHOULDER)" r="10.5" fill="#040404" />
    <g class="cap">
      <circle
        v-for="lift in [1, 3, 5]"
        :key="lift"
        :transform="deck.at(...BUTTON, SHOULDER + lift)"
        r="8.8"
        fill="#7c120a"
      />
      <circle :transform="deck.at(...BUTTON, SHOULDER + 6)" r="8.8" fill="url(#fire-button)" />
    </g>
  </DrawnControl>
</template>
