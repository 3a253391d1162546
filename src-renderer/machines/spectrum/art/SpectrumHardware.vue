<script setup lang="ts">
import ContactShadow from '../../hardware/ContactShadow.vue';
import type { HardwareEvents, HardwareProps } from '../../hardware/contract';
import { Deck, type Area } from '../../hardware/deck';
import DeskCable from '../../hardware/DeskCable.vue';
import ShadeGradient from '../../hardware/ShadeGradient.vue';
import CassetteRack from './CassetteRack.vue';
import CassetteRecorder from './CassetteRecorder.vue';
import RubberKeyboard from './RubberKeyboard.vue';

defineProps<HardwareProps>();
const emit = defineEmits<HardwareEvents>();

/** The case's raised back is drawn short, to leave its depth to the keys. */
const BACK = 14;
const keyboard = new Deck({ width: 233, depth: 144, front: [646, 185], run: 148, scale: 2.28 });
const BODY: Area = [0, BACK, 233, 144 - BACK];
const RIDGE: Area = [0, BACK, 233, 24];
const RAINBOW = ['#d8281e', '#f2c418', '#2fa644', '#1b9fd8'];

/** One of the rainbow stripes across the case's front right corner. */
function stripe(index: number): string {
  const edge = (n: number): [[number, number], [number, number]] => [
    [231, 72 + n * 14],
    [205 + n * 5.2, 142],
  ];
  return keyboard.polygon([...edge(index), ...edge(index + 1).reverse()]);
}
</script>

<template>
  <defs>
    <ShadeGradient id="rubber" colours="#8b99a8 #748393 #6b7989" :across="0.3" />
    <ShadeGradient id="case-top" colours="#36373d #222327 #17171a" :across="0.7" />
    <ShadeGradient id="case-front" colours="#1c1c20 #141416 #121214 #060607" />
    <ShadeGradient id="faceplate" colours="#25262b #16161a #1b1c20 #0e0e10" :across="1" />
    <ShadeGradient
      id="aluminium"
      colours="#9a9ca0 #c2c4c6 #86888c #6a6c70"
      :across="1"
      :down="0.3"
    />
    <ShadeGradient id="smoked-lid" colours="#ffffff30 #00000020 #00000060" :across="0.6" />
    <ShadeGradient id="clear-case" colours="#ffffff38 #ffffff08 #00000000 #00000048" />
    <ShadeGradient id="teak-top" colours="#4a2c16 #7c4c26 #96602f" />
  </defs>

  <DeskCable path="M872 62C930 48 930 122 1010 104" colour="#55565c" :thickness="3.2" />
  <CassetteRack :mode="mode" @intent="emit('intent', $event)" />
  <CassetteRecorder :power="power" :mode="mode" @intent="emit('intent', $event)" />

  <ContactShadow :outline="keyboard.slab(BODY, 5, -12)" />
  <path :d="keyboard.solid(BODY, 5, -13, 0)" fill="url(#case-front)" />
  <path :d="keyboard.slab(BODY, 5)" fill="url(#case-top)" stroke="#505158" stroke-width="0.7" />
  <path
    :d="keyboard.slab([2, 39, 229, 103], 2)"
    fill="url(#faceplate)"
    stroke="#000"
    stroke-width="0.6"
  />
  <path v-for="(colour, index) in RAINBOW" :key="colour" :d="stripe(index)" :fill="colour" />
  <path :d="keyboard.solid(RIDGE, 3, 0, 6)" fill="#0b0b0d" />
  <path :d="keyboard.slab(RIDGE, 3, 6)" fill="url(#case-top)" stroke="#62636b" stroke-width="0.7" />
  <g :transform="`${keyboard.at(10, 31, 6)} scale(1 1.5)`" font-family="Sign" font-size="8">
    <text x="0.3" y="0.5" fill="#000" stroke="#000" stroke-width="0.5">cabinet</text>
    <text fill="#55565e" stroke="#55565e" stroke-width="0.4">cabinet</text>
    <text x="47" font-family="Print" font-size="6" fill="#e4e4e4">48K Home Computer</text>
  </g>
  <RubberKeyboard :deck="keyboard" :held="held" @key="emit('key', $event)" />
</template>
