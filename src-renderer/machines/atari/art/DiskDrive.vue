<script setup lang="ts">
import { computed } from 'vue';
import type { Mode } from '../../../../src-shared/mode-ids';
import { range } from '../../../../src-shared/numbers';
import type { Intent } from '../../../model/intent';
import type { PowerState } from '../../../model/view';
import ContactShadow from '../../hardware/ContactShadow.vue';
import DrawnControl from '../../hardware/DrawnControl.vue';
import { Deck, type Area } from '../../hardware/deck';
import { titleOf } from '../../hardware/library';
import DiskSticker from './DiskSticker.vue';

const props = defineProps<{ power: PowerState; mode: Mode }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const deck = new Deck({ width: 190, depth: 300, front: [1172, 102], run: 72, scale: 1 });
const BODY: Area = [0, 0, 190, 300];
const HEIGHT = 82;
const VENTS = range(22)
  .map((vent) => deck.slab([14 + vent * 7.5, 24, 3, 130], 1))
  .join('');

const title = computed(() => titleOf(props.mode));
</script>

<template>
  <ContactShadow :outline="deck.slab(BODY, 6, -HEIGHT)" />
  <path :d="deck.solid(BODY, 3, -HEIGHT, 0)" fill="#2a1d14" />
  <path :d="deck.solid(BODY, 3, -HEIGHT / 2, 0)" fill="#a89d82" />
  <path :d="deck.slab(BODY, 3)" fill="url(#cream)" stroke="#f2ead4" stroke-width="0.7" />
  <path :d="VENTS" fill="#5a4e3c" />
  <path :d="deck.slab([0, 235, 190, 4], 0)" fill="#8c826c" />

  <g :transform="`translate(${deck.point(0, 300).join()})`">
    <rect
      width="190"
      :height="HEIGHT"
      rx="3"
      fill="url(#brown)"
      stroke="#6a5644"
      stroke-width="0.8"
    />
    <rect x="6" y="5" width="178" height="56" rx="2" fill="#151110" stroke="#000" />
    <path d="M7 61.5h176" stroke="#6a5644" />
    <rect x="17" y="25" width="158" height="6" rx="1.5" stroke="#554a44" stroke-width="0.8" />
    <DrawnControl @press="emit('intent', { kind: 'reboot' })">
      <rect x="30" y="6" width="64" height="19" fill="transparent" />
      <g class="cap">
        <rect x="40" y="13" width="48" height="10" rx="4" opacity="0.7" />
        <g fill="url(#key-top)" stroke="#a08872" stroke-width="0.7">
          <rect x="38" y="10" width="48" height="10" rx="4" />
          <circle cx="43" cy="15" r="6.5" />
        </g>
      </g>
    </DrawnControl>
    <circle cx="170" cy="15" r="9" :fill="power === 'booting' ? 'url(#lamp-glow)' : 'none'" />
    <circle
      class="busy"
      cx="170"
      cy="15"
      r="3"
      :fill="power === 'booting' ? '#ff5a30' : '#48100a'"
    />
    <text x="163" y="17.8" font-size="7.5" text-anchor="end" fill="#b8ac98">BUSY</text>

    <!-- The disk is left a little way out of the slot, so that its label can be read. -->
    <DrawnControl @press="emit('intent', title.intent)">
      <path d="M24 31h146l10 27H34z" opacity="0.6" />
      <g transform="translate(22 28) skewX(19)">
        <rect width="146" height="25" rx="1" fill="#333036" />
        <path d="M.5 0v24.5H146" fill="none" stroke="#77737a" />
        <g transform="translate(6 4) scale(1 0.9)">
          <DiskSticker :title="title" :width="134" :height="20" />
        </g>
      </g>
    </DrawnControl>

    <rect x="6" y="65" width="178" height="12" fill="url(#silver)" />
    <text x="11" y="74" font-family="Sign" font-size="7.5" fill="#241810" letter-spacing="1">
      DISK DRIVE
    </text>
    <circle cx="174" cy="71" r="9" :fill="power === 'off' ? 'none' : 'url(#lamp-glow)'" />
    <circle
      cx="174"
      cy="71"
      r="2.8"
      :fill="power === 'off' ? '#48100a' : '#ff5a30'"
      stroke="#300"
      stroke-width="0.6"
    />
  </g>
</template>
