<script setup lang="ts">
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import type { Preferences } from '../../src-shared/profile/settings';
import { machineById } from '../machines';
import { say } from '../model/say';
import type { PowerState } from '../model/view';
import LayoutSwitch from './LayoutSwitch.vue';
import PushButton from './PushButton.vue';
import VolumeKnob from './VolumeKnob.vue';
import type { CabinetEvents } from './events';

defineProps<{ lying: boolean; preferences: Preferences; power: PowerState }>();
const emit = defineEmits<Pick<CabinetEvents, 'intent'>>();
</script>

<template>
  <section class="column" :class="{ lying }" :aria-label="say.cabinet.names.panel">
    <div class="group machine" role="group" :aria-label="say.cabinet.legends.machine">
      <span class="legend" aria-hidden="true">{{ say.cabinet.legends.machine }}</span>
      <PushButton
        v-for="id in MACHINE_IDS"
        :key="id"
        :label="machineById(id).name"
        :lit="id === preferences.machine"
        :aria-pressed="id === preferences.machine"
        @push="emit('intent', { kind: 'machine', machine: id }, $event)"
      />
    </div>
    <div class="group system">
      <span class="legend" aria-hidden="true">{{ say.cabinet.legends.system }}</span>
      <PushButton
        :label="say.cabinet.home"
        @push="emit('intent', { kind: 'command', command: 'modes' }, $event)"
      />
      <PushButton
        class="power"
        :label="say.cabinet.power"
        :lit="power !== 'off'"
        :aria-pressed="power !== 'off'"
        @push="emit('intent', { kind: 'power' }, $event)"
      />
    </div>
    <div class="group layout">
      <span class="legend" aria-hidden="true">{{ say.cabinet.legends.layout }}</span>
      <LayoutSwitch
        :layout="preferences.layout"
        @slide="emit('intent', { kind: 'layout' }, $event)"
      />
    </div>
    <div class="group sound">
      <span class="legend" aria-hidden="true">{{ say.cabinet.legends.volume }}</span>
      <VolumeKnob
        :volume="preferences.volume"
        @turn="emit('intent', { kind: 'volume', level: $event })"
      />
      <PushButton
        :label="say.cabinet.mute"
        :lit="preferences.muted"
        :aria-pressed="preferences.muted"
        @push="emit('intent', { kind: 'mute' }, $event)"
      />
    </div>
    <div class="grille" />
  </section>
</template>

<style scoped>
.column {
  --screw: radial-gradient(closest-side, #000 12%, #aaa 22%, #555 66%, #000 82%, #0000);
  display: grid;
  grid-template-rows: repeat(4, auto) 1fr;
  gap: 0.5em;
  padding: 1.05em 1.3em 1.2em;
  border-radius: 0.4em;
  background:
    var(--screw) left 0.3em top 0.3em / 0.65em 0.65em no-repeat,
    var(--screw) right 0.3em top 0.3em / 0.65em 0.65em no-repeat,
    var(--screw) left 0.3em bottom 0.3em / 0.65em 0.65em no-repeat,
    var(--screw) right 0.3em bottom 0.3em / 0.65em 0.65em no-repeat,
    var(--panel);
  box-shadow:
    inset 0.05em 0.08em 0.05em #fff5,
    inset -0.06em -0.1em 0.08em #000a,
    0 0 0 0.1em #000c;
  /* Its texture is only noise, and smoothing that is slow. */
  image-rendering: pixelated;
  color: var(--panel-ink);
  font-weight: 700;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.column :focus-visible {
  outline-color: var(--panel-ink);
  outline-offset: 1px;
}

.lying {
  grid-template:
    'machine layout' auto
    'machine sound' 1fr
    'system sound' auto / 4fr 5fr;
  gap: 0.35em 1.6em;
  padding-block: 0.9em 0.7em;
  box-shadow:
    inset 0.05em 0.08em 0.05em #fff5,
    inset -0.06em -0.1em 0.08em #000a,
    0.15em 0.25em 0.3em #000c;
}

.lying .machine {
  grid-area: machine;
}

.lying .system {
  grid-area: system;
  padding-bottom: 0.5em;
}

.lying .layout {
  grid-area: layout;
}

.lying .sound {
  grid-area: sound;
  grid-template-columns: auto 1fr;
  align-items: center;
  column-gap: 0.8em;
}

.lying .sound .legend {
  grid-column: 1 / 3;
}

.lying .grille {
  display: none;
}

.group {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: 0.15em;
}

.legend {
  display: flex;
  align-items: center;
  gap: 0.6em;
  width: 100%;
  font: 0.62em Sign;
  -webkit-text-stroke: 0.04em;
  letter-spacing: 0.22em;
}

.legend::before,
.legend::after {
  content: '';
  flex: 1;
  border-top: 0.1em solid;
  opacity: 0.5;
}

.power {
  --button: linear-gradient(#d8452c, #8c1c10);
}

.grille {
  margin-top: 0.2em;
  border-radius: 0.25em;
  background: var(--grille);
}
</style>
