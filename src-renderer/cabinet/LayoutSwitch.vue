<script setup lang="ts">
import { LAYOUTS, type Layout } from '../../src-shared/layouts';
import type { Device } from '../model/intent';
import { say } from '../model/say';
import { deviceOf } from './events';

defineProps<{ layout: Layout }>();
const emit = defineEmits<{ slide: [device: Device] }>();
</script>

<template>
  <button
    role="switch"
    :aria-label="say.cabinet.names.layoutSwitch"
    :aria-checked="layout === 'original'"
    @click="emit('slide', deviceOf($event))"
    @keydown.enter.exact.stop
    @keydown.space.stop
  >
    <span class="slot"><span class="slider" /></span>
    <span v-for="name in LAYOUTS" :key="name" class="position" :class="{ chosen: name === layout }">
      {{ say.settings.layouts[name] }}
    </span>
  </button>
</template>

<style scoped>
button {
  display: grid;
  grid-template: 1.5em 1.5em / 2.5em 1fr;
  align-items: center;
  column-gap: 0.55em;
  width: 100%;
  padding: 0.2em 0;
}

.slot {
  grid-row: 1 / 3;
  justify-self: center;
  width: 1.7em;
  height: 100%;
  padding: 0.14em;
  border-radius: 0.22em;
  background: linear-gradient(90deg, #050505 38%, #26262a 0 62%, #050505 0);
  box-shadow:
    0 0 0 0.1em #000,
    0 0 0 0.2em #8e8e8a,
    0.04em 0.08em 0 0.22em #0006;
}

/* Chrome, ribbed for a thumb. */
.slider {
  display: block;
  height: 1.25em;
  border-radius: 0.12em;
  background:
    repeating-linear-gradient(#0008 0 0.07em, #fff9 0 0.13em, #0000 0 0.23em) center / 76% 0.82em
      no-repeat,
    linear-gradient(135deg, #f2f0ea, #aaa8a2 60%, #807e7a);
  box-shadow:
    inset 0.05em 0.06em #fff,
    inset -0.05em -0.1em #0007,
    0.08em 0.16em 0.1em #000b;
  transition: translate 70ms;
}

[aria-checked='true'] .slider {
  translate: 0 1.47em;
}

.position {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

/* A lamp marks the chosen layout. */
.position::after {
  content: '';
  width: 0.62em;
  height: 0.7em;
  background: currentcolor;
  clip-path: polygon(0 50%, 100% 0, 100% 100%);
  visibility: hidden;
}

.chosen::after {
  visibility: visible;
}
</style>
