<script setup lang="ts">
import { useDevicePixelRatio, useWindowSize } from '@vueuse/core';
import { computed } from 'vue';
import type { Preferences } from '../../src-shared/profile/settings';
import type { HardwareProps } from '../machines/hardware/contract';
import type { Scene } from '../machines/video';
import type { CardView } from '../model/view';
import type { Renderer } from '../tube/tube';
import TheFurniture from './TheFurniture.vue';
import TubeScreen from './TubeScreen.vue';
import { arrange } from './arrangement';
import type { CabinetEvents } from './events';

const props = defineProps<
  HardwareProps & {
    /** A function, so that a key press redraws the tube without Vue rendering the cabinet again. */
    sceneOf: () => Scene;
    preferences: Preferences;
    fullEffect: boolean;
    card: CardView;
  }
>();
const emit = defineEmits<CabinetEvents & { drawn: [renderer: Renderer] }>();

const { width, height } = useWindowSize();
const { pixelRatio } = useDevicePixelRatio();
const closeUp = computed(() => props.preferences.closeUp);
const windowSize = computed(() => ({ width: width.value, height: height.value }));
const arrangement = computed(() => arrange(windowSize.value, pixelRatio.value, closeUp.value));
</script>

<template>
  <!-- First, so that the GPU compiles the tube's shaders while the furniture is being built. -->
  <TubeScreen
    :scene-of="sceneOf"
    :preferences="preferences"
    :full-effect="fullEffect"
    :picture="arrangement.picture"
    :pixel-ratio="pixelRatio"
    :in-bezel="arrangement.furniture !== null"
    @intent="(intent, device) => emit('intent', intent, device)"
    @drawn="emit('drawn', $event)"
  />
  <TheFurniture
    v-if="arrangement.furniture"
    :furniture="arrangement.furniture"
    :window-size="windowSize"
    :preferences="preferences"
    :power="power"
    :held="held"
    :mode="mode"
    :card="card"
    @intent="(intent, device) => emit('intent', intent, device)"
    @key="emit('key', $event)"
  />
</template>
