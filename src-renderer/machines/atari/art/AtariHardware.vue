<script setup lang="ts">
import { range } from '../../../../src-shared/numbers';
import type { Intent } from '../../../model/intent';
import ContactShadow from '../../hardware/ContactShadow.vue';
import type { HardwareEvents, HardwareProps } from '../../hardware/contract';
import { Deck, type Area } from '../../hardware/deck';
import DeskCable from '../../hardware/DeskCable.vue';
import DrawnControl from '../../hardware/DrawnControl.vue';
import ShadeGradient from '../../hardware/ShadeGradient.vue';
import DiskBox from './DiskBox.vue';
import DiskDrive from './DiskDrive.vue';
import TheJoystick from './TheJoystick.vue';
import TypewriterKeyboard from './TypewriterKeyboard.vue';

defineProps<HardwareProps>();
const emit = defineEmits<HardwareEvents>();

const deck = new Deck({ width: 380, depth: 194, front: [632, 181], run: 134, scale: 1.48 });
const BODY: Area = [0, 0, 380, 194];
const CONSOLE_KEYS: [string, Intent][] = [
  ['RESET', { kind: 'command', command: 'new-game' }],
  ['OPTION', { kind: 'command', command: 'settings' }],
  ['SELECT', { kind: 'menu' }],
  ['START', { kind: 'fire' }],
  ['HELP', { kind: 'command', command: 'help' }],
];
const consoleArea = (index: number): Area => [337, 62 + index * 20.5, 31, 19];
</script>

<template>
  <defs>
    <ShadeGradient id="cream" colours="#e6dcc2 #d2c7aa #b8ad90" :across="0.7" />
    <ShadeGradient id="cream-front" colours="#c4b99c #a89d82" :across="0.2" />
    <ShadeGradient id="brown" colours="#46342a #30231b #241912" :across="0.5" />
    <ShadeGradient id="key-top" colours="#3e2d22 #54402f #604a38" :across="0.4" />
    <ShadeGradient id="key-side" colours="#56412f #33251b #20160f" :across="0.5" />
    <ShadeGradient id="silver" colours="#b4b0a6 #e6e3da #a8a498 #c8c4b8" :across="1" :down="0.6" />
    <ShadeGradient id="black-top" colours="#3c3a39 #222120 #151414" :across="0.7" />
    <ShadeGradient id="black-side" colours="#222120 #171616 #141313 #070707" />
    <ShadeGradient id="fire-button" colours="#ff7a56 #e0301a #b01c0e" :across="0.6" />
    <radialGradient id="lamp-glow">
      <stop stop-color="#ff4a20" stop-opacity="0.8" />
      <stop offset="1" stop-color="#ff4a20" stop-opacity="0" />
    </radialGradient>
  </defs>

  <DeskCable path="M870 62C940 52 980 92 1070 78" colour="#2c2826" :thickness="5" />
  <DeskCable path="M984 122C972 84 930 118 894 116" colour="#161414" :thickness="3.4" />
  <DiskBox :mode="mode" @intent="emit('intent', $event)" />
  <DiskDrive :power="power" :mode="mode" @intent="emit('intent', $event)" />
  <TheJoystick :held="held" @intent="emit('intent', $event)" />

  <ContactShadow :outline="deck.slab(BODY, 5, -15)" />
  <path :d="deck.solid(BODY, 5, -16, 0)" fill="#241912" />
  <path :d="deck.solid(BODY, 5, -7, 0)" fill="#948970" />
  <path :d="deck.slab(BODY, 5)" fill="url(#cream)" stroke="#f2ead4" stroke-width="0.7" />
  <path
    v-for="vent in range(60)"
    :key="vent"
    :d="deck.slab([11 + vent * 6, 5, 2.4, 22], 1)"
    fill="#5a4e3c"
  />
  <path :d="deck.slab([150, 3, 80, 27], 1)" fill="#cfc4a8" />
  <path
    :d="deck.slab([154, 7, 72, 20], 1)"
    fill="url(#silver)"
    stroke="#3c3226"
    stroke-width="0.8"
  />
  <path :d="deck.slab([154, 16.5, 72, 1], 0)" fill="#3c3226" />
  <path :d="deck.slab([0, 33, 380, 1.4], 0)" fill="#8c826c" />
  <path
    :d="deck.slab([5, 39, 370, 149], 3)"
    fill="url(#brown)"
    stroke="#170f0a"
    stroke-width="0.7"
  />
  <path :d="deck.slab([12, 42, 358, 14], 1)" fill="url(#silver)" />
  <text
    :transform="`${deck.at(17, 53)} scale(1 1.5)`"
    font-family="Sign"
    font-size="7"
    letter-spacing="1"
    fill="#241810"
    stroke="#241810"
    stroke-width="0.25"
  >
    CABINET 64K
  </text>
  <path :d="deck.slab([12, 63, 311.5, 97], 2)" fill="#0b0705" />
  <path :d="deck.slab([74, 158, 188, 25], 2)" fill="#0b0705" />
  <TypewriterKeyboard :deck="deck" :held="held" @key="emit('key', $event)" />

  <path :d="deck.slab([335.5, 59, 34, 125], 1)" fill="#0b0705" />
  <DrawnControl
    v-for="([name, intent], index) in CONSOLE_KEYS"
    :key="name"
    :data-console="name"
    @press="emit('intent', intent)"
  >
    <g class="cap">
      <path :d="deck.solid(consoleArea(index), 1, 0, 2)" fill="#5c584e" />
      <path :d="deck.slab(consoleArea(index), 1, 2)" fill="url(#silver)" />
      <text
        :transform="`${deck.at(352.5, 75 + index * 20.5, 2)} scale(1 1.5)`"
        font-size="6.4"
        font-weight="700"
        text-anchor="middle"
        fill="#241810"
      >
        {{ name }}
      </text>
    </g>
  </DrawnControl>
  <g :transform="`translate(${deck.point(352.5, 174).join()})`">
    <circle r="12" :fill="power === 'off' ? 'none' : 'url(#lamp-glow)'" />
    <rect
      x="-7"
      y="-2"
      width="14"
      height="4"
      rx="1"
      :fill="power === 'off' ? '#48100a' : '#ff6a3c'"
    />
  </g>
</template>
