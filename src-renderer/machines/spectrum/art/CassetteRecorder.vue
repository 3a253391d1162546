<script setup lang="ts">
import type { Mode } from '../../../../src-shared/mode-ids';
import { range } from '../../../../src-shared/numbers';
import type { Intent } from '../../../model/intent';
import type { PowerState } from '../../../model/view';
import ContactShadow from '../../hardware/ContactShadow.vue';
import DrawnControl from '../../hardware/DrawnControl.vue';
import { Deck, type Area } from '../../hardware/deck';
import { titleOf } from '../../hardware/library';
import CassetteTape from './CassetteTape.vue';

defineProps<{ power: PowerState; mode: Mode }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const deck = new Deck({ width: 135, depth: 176, front: [1112, 170], run: 128, scale: 1.72 });
const BODY: Area = [0, 0, 135, 176];
const KEYS: [string, Intent][] = [
  ['REW', { kind: 'command', command: 'new-game' }],
  ['PLAY', { kind: 'reboot' }],
  ['STOP', { kind: 'menu' }],
  ['EJECT', { kind: 'switch' }],
];
const isPlay = ({ kind }: Intent): boolean => kind === 'reboot';
const keyArea = (index: number): Area => [9 + index * 29.5, 148, 28, 30];
</script>

<template>
  <ContactShadow :outline="deck.slab(BODY, 6, -24)" />
  <path :d="deck.solid(BODY, 6, -24, 0)" fill="url(#case-front)" />
  <path :d="deck.slab(BODY, 6)" fill="url(#case-top)" stroke="#5a5b62" stroke-width="0.6" />
  <path :d="deck.slab([6, 5, 123, 47], 2)" fill="url(#aluminium)" />
  <path
    v-for="slot in range(8)"
    :key="slot"
    :d="deck.slab([12, 9 + slot * 5.1, 111, 2.6], 1)"
    fill="#0c0c0d"
  />
  <path :d="deck.slab([9, 57, 117, 76], 3)" fill="#050506" stroke="#46474d" stroke-width="0.7" />
  <g :transform="`${deck.at(67.5, 95)} translate(-50 -32)`">
    <CassetteTape :title="titleOf(mode)" :turning="power === 'booting'" />
  </g>
  <path :d="deck.slab([9, 57, 117, 76], 3)" fill="url(#smoked-lid)" />
  <path :d="deck.slab([6, 135.5, 123, 11], 1)" fill="url(#aluminium)" />
  <path :d="deck.solid([7.5, 147, 120, 29], 1, -9, 0)" fill="#000" />
  <template v-for="([name, intent], index) in KEYS" :key="name">
    <text
      :transform="`${deck.at(23 + index * 29.5, 144.5)} scale(1 1.6)`"
      font-size="6"
      font-weight="700"
      text-anchor="middle"
    >
      {{ name }}
    </text>
    <DrawnControl :latched="isPlay(intent) && power === 'booting'" @press="emit('intent', intent)">
      <g class="cap">
        <path
          :d="deck.solid(keyArea(index), 2, -6, 2)"
          :fill="isPlay(intent) ? '#6c1810' : '#1c1c1f'"
        />
        <path :d="deck.slab(keyArea(index), 2, 2)" :fill="isPlay(intent) ? '#b8301f' : '#424349'" />
        <path :d="deck.slab(keyArea(index), 2, 2)" fill="url(#smoked-lid)" />
      </g>
    </DrawnControl>
  </template>
</template>
