<script setup lang="ts">
import { say } from '../../../model/say';
</script>

<template>
  <div class="inlay">
    <div class="cover" aria-hidden="true">
      <span class="flash" />
      <span class="title">code<br />breaker</span>
      <span class="format">{{ say.cabinet.print.cassette }}</span>
    </div>
    <div class="spine" aria-hidden="true">
      <span>{{ say.cabinet.print.side }}</span><span>LOAD ""</span>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.inlay {
  image-rendering: pixelated;
  display: flex;
  flex-direction: column;
  background:
    linear-gradient(#fff2, #0000 40%, #0003) var(--down),
    url('../../../cabinet/textures/speckle.png') 0 0 / 5em,
    var(--paper);
  box-shadow:
    0 0.06em 0.1em #000,
    0.3em 0.5em 0.8em #000a;
}

/* The clear lid of the cassette's box. */
.inlay::after {
  content: '';
  position: absolute;
  inset: -0.22em;
  border: 0.07em solid;
  border-color: #fff6 #fff2 #fff2 #fff4;
  border-radius: 0.25em;
  background: linear-gradient(118deg, #fff0 21%, #ffffff17 21.3%, #fff0 34%) top / 100% 45%
    no-repeat;
}

.cover {
  position: relative;
  flex: 0 0 6.2em;
  padding: 0.7em;
  overflow: clip;
  background:
    repeating-linear-gradient(#0000 0 0.75em, #2a3fd033 0.75em 0.8em) var(--down),
    repeating-linear-gradient(90deg, #0000 0 0.75em, #2a3fd033 0.75em 0.8em) var(--along),
    #0c0c12;
  color: #f4f1e8;
}

.flash {
  position: absolute;
  inset: 0 -0.9em 0 auto;
  width: 3.2em;
  background: linear-gradient(90deg, var(--flash));
  transform: skewX(-26deg);
}

.title {
  display: block;
  font: 1.55em/1.05 Sign;
  text-shadow: 0.035em 0 currentcolor;
}

.format {
  display: block;
  margin-top: 0.4em;
  color: #f2c418;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.spine {
  display: flex;
  justify-content: space-between;
  padding: 0.15em 0.7em 0.2em;
  background: linear-gradient(#fff3, #0000 12% 88%, #0005), #b81d14;
  box-shadow: 0 0.15em 0.2em #0004;
  font-weight: 700;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.lying .cover {
  display: none;
}
</style>
