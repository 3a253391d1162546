<script setup lang="ts">
import type { Rect } from '../model/framebuffer';
import { placed } from './arrangement';

defineProps<{ body: Rect; bezel: Rect; isOn: boolean }>();
</script>

<template>
  <div :style="placed(body)" aria-hidden="true">
    <div class="shadow" />
    <div class="foot left" />
    <div class="foot right" />
    <div class="top" />
    <div class="front">
      <div class="cheek" />
      <div class="fascia">
        <span class="vents" />
        <span class="badge" />
        <span class="lamp" :class="{ lit: isOn }" />
        <span class="vents" />
      </div>
    </div>
  </div>
  <div class="bevel" :style="placed(bezel)" />
</template>

<style scoped>
/* An em is ten units, so these lengths follow `CASE` in arrangement.ts. */
.shadow,
.foot,
.top,
.front,
.cheek,
.fascia {
  position: absolute;
}

.shadow {
  inset: auto -1em -0.3em 0;
  height: 5.2em;
  border-radius: 0.5em 0.5em 1em 1em;
  background: #000d;
  box-shadow: 0.3em 0.2em 0.6em 0.2em #000c;
}

.foot {
  bottom: 0;
  width: 6.4em;
  height: 1.2em;
  border-radius: 0 0 0.5em 0.5em;
  background: var(--television-foot);
}

.left {
  left: 3em;
}

.right {
  right: 3em;
}

/* The roof runs back towards the wall, with a row of slots to let the heat out. */
.top {
  inset: 0 0 auto;
  height: 2em;
  background:
    repeating-linear-gradient(90deg, #000b 0 0.35em, #0000 0 0.8em) 50% 0.2em / 62% 0.5em no-repeat,
    linear-gradient(#000a, #0000 1em),
    var(--television-top);
  clip-path: polygon(
    1.4em 0,
    calc(100% - 1.8em) 0,
    calc(100% - 0.3em) 1.3em,
    50% 100%,
    0.3em 1.3em
  );
}

.front {
  inset: 1em 0 0.7em;
  border: 0.5em solid;
  border-color: var(--television-edges);
  border-radius: var(--television-corners);
  background: var(--television);
  box-shadow:
    0 -0.1em #fff5,
    0.7em 0.3em #0007;
  outline: 0.1em solid var(--television-seam);
  outline-offset: -0.6em;
}

/* The tube hides the rest of the front, so only this part is given a grain. */
.cheek {
  inset: 0.1em 0.1em 0.1em 71em;
  border-radius: 0 0.8em 0 0;
  background: var(--television-grain);
}

.fascia {
  inset: auto 0.1em 0.1em;
  display: flex;
  align-items: center;
  gap: 1.6em;
  height: 1.8em;
  padding: 0 2.2em;
  border-radius: 0 0 0.5em 0.5em;
  background: var(--television-fascia);
  color: var(--television-ink);
}

.badge::after {
  content: var(--television-badge);
  display: block;
  margin-top: -0.15em;
  font: 0.9em/1 Sign;
  -webkit-text-stroke: 0.03em;
  letter-spacing: 0.2em;
  white-space: nowrap;
}

.vents {
  flex: 1;
  height: 0.9em;
  background: var(--television-vents);
}

.lamp {
  width: 0.7em;
  height: 0.7em;
  border-radius: 50%;
  background: #20140c;
  box-shadow: 0 0 0 0.12em #000;
}

.lamp.lit {
  background: radial-gradient(circle at 40% 35%, #fff, var(--television-lamp) 50%);
  box-shadow:
    0 0 0 0.12em #000,
    0 0 0.7em 0.1em var(--television-lamp);
}

/* The bezel slopes in to the glass, so its top is in shadow and its bottom catches the light. */
.bevel {
  border: 0.2em solid;
  border-color: var(--television-lip);
  border-radius: 1.9em;
}

/* It reaches in under the glass, whose sides curve away from it. */
.bevel::before {
  content: '';
  position: absolute;
  inset: 0;
  border: 4em solid;
  border-color: #08080a #18181a #232325 #0e0e10;
  border-radius: 1.7em;
  background: #000 padding-box;
}
</style>
