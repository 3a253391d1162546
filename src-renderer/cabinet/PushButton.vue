<script setup lang="ts">
import type { Device } from '../model/intent';
import { deviceOf } from './events';

/** Leave out `lit` for a button with no lamp. */
withDefaults(defineProps<{ label: string; lit?: boolean }>(), { lit: undefined });
const emit = defineEmits<{ push: [device: Device] }>();
</script>

<template>
  <button
    :class="{ lit }"
    @click="emit('push', deviceOf($event))"
    @keydown.enter.exact.stop
    @keydown.space.stop
  >
    <span class="cap" />
    <span class="label">{{ label }}</span>
    <span v-if="lit !== undefined" class="lamp" />
  </button>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: 0.55em;
  width: 100%;
  padding: 0.2em 0;
}

.cap {
  flex: none;
  width: 2.5em;
  height: 1.45em;
  border-radius: 0.18em;
  background: var(--button);
  box-shadow:
    inset 0.05em 0.07em 0.04em #fff7,
    inset -0.05em -0.14em 0.06em #0009,
    0 0 0 0.12em #050505,
    0.12em 0.3em 0.25em 0.06em #000a;
}

button:active .cap,
.lit .cap {
  translate: 0 0.06em;
  box-shadow:
    inset 0 0.22em 0.3em #000c,
    inset 0 0 0 1em #0003,
    0 0 0 0.12em #050505,
    0 0.16em 0 0.04em #fff3;
}

.label {
  flex: 1;
  text-align: left;
}

.lamp {
  width: 0.62em;
  height: 0.62em;
  border-radius: 50%;
  background: radial-gradient(circle at 35% 30%, #a777, #0000 45%), #2c0806;
  box-shadow:
    0 0 0 0.09em #000c,
    0 0.07em 0 0.1em #fff3;
}

.lit .lamp {
  background: radial-gradient(circle at 42% 38%, #fff0c8, #ff4a1e 45%, #b80c00);
  box-shadow:
    0 0 0 0.08em #300a,
    0 0 0.6em 0.2em #ff3c1488;
}
</style>
