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

const deck = new Deck({ width: 90, depth: 90, back: [1112, 78], front: [1120, 160], scale: 2 });
const BASE: Area = [0, 0, 90, 90];
const [hubX, hubY] = deck.point(47, 48);
/** The boot's ribs, from the bottom up: radius and height. */
const RIBS = [
  [47, 2],
  [39, 7],
  [30, 12],
  [21, 17],
] as const;
/** Where a click pushes the stick each way, around its hub. */
const PUSHES: [Action, string][] = [
  ['up', 'M0 0-34-30V-112h68v82z'],
  ['down', 'M0 0-62 46H62z'],
  ['left', 'M0 0-34-30h-62V46h34z'],
  ['right', 'M0 0 34-30V-70H96V46H62z'],
];

const pushed = shallowRef<Action>();
/** 1 while the stick is pushed this way, by a click or on a real device. */
const pushOf = (action: Action): number =>
  Number(pushed.value === action || props.held.heldCommands.has(action));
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
    <path
      d="M1112 82C1100 30 1010 96 940 92"
      fill="none"
      stroke="#0007"
      stroke-width="7"
      transform="translate(2 6)"
    />
    <path d="M1112 82C1100 30 1010 96 940 92" fill="none" stroke="#161414" stroke-width="4" />
    <ContactShadow :outline="deck.slab(BASE, 9, -30)" />
    <path :d="deck.solid(BASE, 9, -30, 0)" fill="url(#black-side)" />
    <path :d="deck.slab(BASE, 9)" fill="url(#black-top)" stroke="#5c5854" stroke-width="0.8" />
    <circle
      :transform="deck.at(47, 48)"
      r="31"
      fill="none"
      stroke="#e8781c"
      stroke-width="2.6"
      stroke-dasharray="3.3 2.787"
    />
  </g>
  <g :transform="`translate(${hubX} ${hubY})`">
    <g v-for="[radius, height] in RIBS" :key="radius">
      <ellipse :cy="4 - height" :rx="radius" :ry="radius * 0.47" fill="#060606" />
      <ellipse
        :cy="-height"
        :rx="radius - 1"
        :ry="radius * 0.45"
        fill="url(#black-top)"
        stroke="#4c4a48"
        stroke-width="0.5"
      />
    </g>
    <g data-stick :transform="`translate(0 -15) ${lean}`">
      <path d="M-11 0-9.5-84h19L11 0Q0 8-11 0z" fill="url(#stick)" />
      <path d="M-9.5-84-5-88H5l4.5 4L5-80H-5z" fill="#504e4c" />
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
    <g :transform="`translate(${deck.point(14, 14).join()})`">
      <ellipse rx="18" ry="9.5" fill="#040404" />
      <g class="cap">
        <path d="M-15-6v4a15 7.5 0 0 0 30 0v-4z" fill="#7c120a" />
        <ellipse cy="-6" rx="15" ry="7.5" fill="url(#fire-button)" />
      </g>
    </g>
  </DrawnControl>
</template>
