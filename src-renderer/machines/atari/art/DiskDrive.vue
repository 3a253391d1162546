<script setup lang="ts">
import { range } from '../../../../src-shared/numbers';
import type { Intent } from '../../../model/intent';
import type { PowerState } from '../../../model/power';
import ContactShadow from '../../hardware/ContactShadow.vue';
import { Deck, type Area } from '../../hardware/deck';
import DrawnControl from '../../hardware/DrawnControl.vue';

defineProps<{ power: PowerState }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const deck = new Deck({ width: 190, depth: 300, back: [190, 22], front: [166, 92], scale: 1.3 });
const BODY: Area = [0, 0, 190, 300];
const HEIGHT = 88;
</script>

<template>
  <path d="M290 70C330 96 330 40 380 44" fill="none" stroke="#161210" stroke-width="6" />
  <ContactShadow :outline="deck.slab(BODY, 6, -HEIGHT)" />
  <path :d="deck.slab(BODY, 4, -HEIGHT)" fill="#2a1d14" />
  <path :d="deck.solid(BODY, 4, -HEIGHT, 0)" fill="#9c9178" />
  <path :d="deck.slab(BODY, 4)" fill="url(#cream)" />
  <path
    v-for="vent in range(22)"
    :key="vent"
    :d="deck.slab([14 + vent * 7.5, 24, 3, 130], 1)"
    fill="#5a4e3c"
  />
  <path :d="deck.slab([0, 205, 190, 3], 0)" fill="#8c826c" />

  <g :transform="`translate(${deck.point(0, 300).join()})`">
    <rect
      width="247"
      :height="HEIGHT"
      rx="4"
      fill="url(#brown)"
      stroke="#6a5644"
      stroke-width="0.8"
    />
    <rect x="9" y="7" width="229" height="54" rx="2" fill="#151110" stroke="#000" />
    <path d="M10 61.5h227" stroke="#6a5644" />
    <rect x="84" y="22" width="80" height="26" rx="4" fill="#0a0808" />
    <rect x="26" y="31" width="195" height="6" rx="1.5" stroke="#403834" stroke-width="0.8" />
    <rect x="34" y="32.5" width="179" height="3" fill="#3a383e" /><rect
      x="120"
      y="32.5"
      width="84"
      height="3"
      fill="#d8c9a4"
    />
    <DrawnControl @press="emit('intent', { kind: 'reboot' })">
      <g class="cap">
        <rect x="68" y="17" width="12" height="38" rx="4" opacity="0.6" />
        <rect
          x="65"
          y="13"
          width="12"
          height="38"
          rx="4"
          fill="url(#key-top)"
          stroke="#8a7260"
          stroke-width="0.6"
        />
      </g>
    </DrawnControl>
    <circle cx="24" cy="50" r="9" :fill="power === 'booting' ? 'url(#lamp-glow)' : 'none'" />
    <circle
      class="busy"
      cx="24"
      cy="50"
      r="3"
      :fill="power === 'booting' ? '#ff5a30' : '#48100a'"
    />
    <text x="31" y="53" font-size="7.5" fill="#b8ac98">BUSY</text>
    <rect x="9" y="67" width="229" height="14" fill="url(#silver)" />
    <text x="15" y="77.5" font-family="Sign" font-size="8" fill="#241810" letter-spacing="1"
      >DISK DRIVE</text
    >
    <circle cx="226" cy="74" r="9" :fill="power === 'off' ? 'none' : 'url(#lamp-glow)'" />
    <circle
      cx="226"
      cy="74"
      r="2.8"
      :fill="power === 'off' ? '#48100a' : '#ff5a30'"
      stroke="#300"
      stroke-width="0.6"
    />
  </g>
</template>
