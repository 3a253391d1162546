<script setup lang="ts">
import { computed } from 'vue';
import type { Preferences } from '../../src-shared/profile/settings';
import { machineById } from '../machines';
import type { HardwareProps } from '../machines/hardware/contract';
import type { Size } from '../model/framebuffer';
import type { CardView } from '../model/view';
import ControlColumn from './ControlColumn.vue';
import InstructionCard from './InstructionCard.vue';
import PanelLedge from './PanelLedge.vue';
import TelevisionCase from './TelevisionCase.vue';
import { PANEL, placed, SCENE, wallInSight, type Furniture, type Panel } from './arrangement';
import type { CabinetEvents } from './events';

const props = defineProps<
  HardwareProps & {
    furniture: Furniture;
    windowSize: Size;
    preferences: Preferences;
    card: CardView;
  }
>();
const emit = defineEmits<CabinetEvents>();

const pieces = computed(() => machineById(props.preferences.machine).furniture);

/** Panels are sized in em. This is one em in pixels at full size, which makes capitals just over 12 px high. */
const PANEL_EM = 17.6;

function panelStyle(panel: Panel): Record<string, string> {
  const scale = Math.min(panel.width, panel.height) / PANEL.short;
  return { ...placed(panel), fontSize: `${PANEL_EM * scale}px` };
}
</script>

<template>
  <div class="furniture" :style="{ fontSize: `${10 * furniture.unit}px` }">
    <div
      v-for="(part, index) in wallInSight(furniture, windowSize)"
      :key="index"
      class="wall"
      :style="placed(part)"
    />
    <div v-for="(wing, side) in furniture.wings" :key="side" class="wing" :style="placed(wing)" />
    <div class="shelf" :class="{ lit: power !== 'off' }" :style="placed(furniture.shelf)" />
    <TelevisionCase :body="furniture.body" :bezel="furniture.television" :is-on="power !== 'off'" />
    <div class="marquee" :style="placed(furniture.marquee)" aria-hidden="true">
      <component :is="pieces.marquee" />
    </div>
    <component
      :is="pieces.card"
      :class="{ lying: furniture.card.lying }"
      :style="panelStyle(furniture.card)"
    >
      <InstructionCard :lying="furniture.card.lying" :card="card" :marks="pieces.marks" />
    </component>
    <PanelLedge :on-wall="!furniture.panelsOnShelf" :style="panelStyle(furniture.card)" />
    <ControlColumn
      :lying="furniture.controls.lying"
      :preferences="preferences"
      :power="power"
      :style="panelStyle(furniture.controls)"
      @intent="(intent, device) => emit('intent', intent, device)"
    />
    <PanelLedge
      v-if="furniture.panelsOnShelf"
      :on-wall="false"
      :style="panelStyle(furniture.controls)"
    />
    <svg
      class="hardware"
      :style="placed(furniture.hardware)"
      :viewBox="`0 0 ${SCENE.width} ${SCENE.height}`"
      aria-hidden="true"
    >
      <component
        :is="pieces.hardware"
        :power="power"
        :held="held"
        :mode="mode"
        @intent="emit('intent', $event, 'pointer')"
        @key="emit('key', $event)"
      />
    </svg>
  </div>
</template>

<style scoped>
/* All the light comes from the marquee: above, and a little to the left. */
.furniture {
  position: absolute;
  inset: 0;
}

/* Fixed to the window, the pattern runs on from one part of the wall to the next. */
.wall {
  background:
    radial-gradient(75% 95% at 44% 0, var(--lamplight), #0000 45%, #000b 110%) fixed,
    url('./textures/wood.png') 0 0 / 30em 70em fixed,
    var(--wood);
}

.marquee {
  padding: 0.3em 0;
  background:
    var(--trim) top / 100% 0.3em no-repeat,
    var(--trim) bottom / 100% 0.3em no-repeat;
  box-shadow: 0 0.1em 0.3em #000a;
}

.shelf {
  background:
    linear-gradient(90deg, #000b, #0000 28% 66%, #000c) var(--along),
    linear-gradient(#000c, #0005 14%, #0000 50%, #ffffff08) var(--down),
    url('./textures/streaks.png') 0 0 / 70em 9em,
    var(--shelf);
  box-shadow:
    0 -0.4em 1.4em #000a,
    0 0.8em 1.6em #000;
}

/* The tube's light, pooled in front of it. */
.shelf.lit::before {
  content: '';
  position: absolute;
  inset: 0 max(0px, 50% - 56em);
  background: radial-gradient(56em 100% at 50% 12%, var(--tube-light), #0000);
}

.shelf::after {
  content: '';
  position: absolute;
  inset: auto 0 0;
  height: 0.6em;
  background: linear-gradient(90deg, #000a, #0000 30% 60%, #000b), var(--trim);
}

.wing {
  border-radius: 0.8em;
  background:
    radial-gradient(closest-side, #0008 85%, #0000) 50% 18% / min(80%, 16em) min(28%, 16em)
      no-repeat,
    repeating-linear-gradient(#0007 0 0.15em, #0000 0.15em 0.35em),
    repeating-linear-gradient(90deg, #0007 0 0.15em, #0000 0.15em 0.35em),
    var(--cloth);
  box-shadow:
    inset 0 0.4em 1.6em #000,
    0 0.1em 0 #fff1;
}

.hardware {
  overflow: visible;
  pointer-events: none;
}
</style>
