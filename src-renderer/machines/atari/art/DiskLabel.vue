<script setup lang="ts">
import { say } from '../../../model/say';
</script>

<template>
  <div class="disk">
    <div class="label">
      <div class="heading" aria-hidden="true">
        <span class="title">GozMind</span>
        <span class="format"
          ><span>{{ say.cabinet.print.diskette }}</span
          ><span>64K</span></span
        >
      </div>
      <slot />
    </div>
    <svg class="hub" viewBox="0 0 232 72" aria-hidden="true">
      <circle cx="116" cy="62" r="50" fill="#3c2616" stroke="#000" stroke-width="2" />
      <path d="M116 62 78 30a50 50 0 0 1 22-15z" fill="#fff2" />
      <circle cx="116" cy="62" r="38" fill="#1a0f08" stroke="#c8bca4" stroke-width="5" />
      <path d="M0 46h232v30H0z" fill="#b9ab8c" />
      <path d="M0 46h232" stroke="#e4d8bc" stroke-width="1.5" />
      <text
        x="116"
        y="64"
        fill="#4a2c14"
        font-size="12"
        font-weight="700"
        letter-spacing="2.5"
        text-anchor="middle"
      >
        {{ say.cabinet.print.sleeve }}
      </text>
    </svg>
  </div>
</template>

<style scoped>
.disk {
  display: flex;
  flex-direction: column;
  border-radius: 0.25em;
  image-rendering: pixelated;
  background:
    url('../../../cabinet/textures/speckle.png') 0 0 / 4em,
    linear-gradient(#323034, #151416) var(--down);
  box-shadow:
    inset 0.05em 0.06em 0.04em #fff4,
    0 0.06em 0.1em #000,
    0.3em 0.5em 0.8em #000a;
}

.label {
  display: flex;
  flex: 1;
  flex-direction: column;
  margin: 0.45em 0.3em 0;
  border-radius: 0.5em;
  background:
    linear-gradient(#fff2, #0000 40%, #42200030) var(--down),
    url('../../../cabinet/textures/speckle.png') 0 0 / 5em,
    var(--paper);
}

.label :deep(.instructions) {
  padding: 0 0.45em;
}

.heading {
  padding: 0.35em 0.5em 0.85em;
  border-radius: 0.5em 0.5em 0 0;
  background:
    linear-gradient(var(--bands)) bottom / 100% 0.66em no-repeat,
    #43240f;
  color: #f6e8c4;
}

.title {
  font: 1.45em/1.2 Sign;
  text-shadow: 0.035em 0 currentcolor;
  text-transform: uppercase;
}

.format {
  display: flex;
  justify-content: space-between;
  color: #f0b838;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.hub {
  text-transform: uppercase;
}

.lying .label {
  margin-bottom: 0.45em;
}

.lying .hub,
.lying .title {
  display: none;
}
</style>
