<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef, watchEffect } from 'vue';
import type { Preferences } from '../../src-shared/profile/settings';
import { Video, type Scene } from '../machines/video';
import type { Point, Rect } from '../model/framebuffer';
import type { Intent } from '../model/intent';
import { lookOf } from '../tube/look';
import { BEVEL_SHARE } from '../tube/reflection';
import { Television } from '../tube/television';
import type { Renderer } from '../tube/tube';
import type { CabinetEvents } from './events';
import { placed } from './arrangement';

const props = defineProps<{
  sceneOf: () => Scene;
  preferences: Preferences;
  fullEffect: boolean;
  /** Where the glass lies in the window. */
  picture: Rect;
  pixelRatio: number;
  inBezel: boolean;
}>();
const emit = defineEmits<Pick<CabinetEvents, 'intent'> & { drawn: [renderer: Renderer] }>();

const glass = useTemplateRef<HTMLElement>('glass');
const reflection = useTemplateRef<HTMLElement>('reflection');
const isOverHotspot = shallowRef(false);
const video = new Video();
const television = new Television(props.fullEffect, (used) => emit('drawn', used));
/** The mouse drifts a little during a double click, which must not select anything. */
const TREMOR_PX = 6;
let clickedAt: Point | null = null;

const bevel = computed((): Rect => {
  const { x, y, width, height } = props.picture;
  const margin = height * BEVEL_SHARE;
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
});

watchEffect(() => {
  const inDevicePixels = (length: number): number => Math.round(length * props.pixelRatio);
  const { width, height } = props.picture;
  television.resize({ width: inDevicePixels(width), height: inDevicePixels(height) });
});
watchEffect(() => {
  const scene = props.sceneOf();
  television.show({
    fieldAt: (now) => video.fieldAt(scene, now),
    source: scene.machine.name,
    signal: scene.machine.signal,
    look: lookOf(props.preferences, scene.calm),
    isCloseUp: !props.inBezel,
    calm: scene.calm,
    isOn: scene.view.kind !== 'off',
    switchedAt: scene.switchedAt,
  });
});
television.drawAtOnce();

onMounted(() => {
  if (glass.value && reflection.value) television.install(glass.value, reflection.value);
});

function intentUnder({ clientX, clientY }: PointerEvent): Intent | undefined {
  const { x, y, width, height } = props.picture;
  const pixel = television.pixelAt({ x: (clientX - x) / width, y: (clientY - y) / height });
  return pixel && video.intentAt(pixel);
}

function click(event: PointerEvent): void {
  clickedAt = { x: event.clientX, y: event.clientY };
  emit('intent', intentUnder(event) ?? { kind: 'other' }, 'pointer');
}

function hover(event: PointerEvent): void {
  const intent = intentUnder(event);
  isOverHotspot.value = intent !== undefined;
  // A page that opens under a resting pointer also raises this event.
  if (event.movementX === 0 && event.movementY === 0) return;
  if (clickedAt && Math.hypot(event.clientX - clickedAt.x, event.clientY - clickedAt.y) < TREMOR_PX)
    return;
  clickedAt = null;
  if (intent?.kind === 'choose' || intent?.kind === 'adjust' || intent?.kind === 'meter') {
    emit('intent', { kind: 'select', index: intent.index }, 'pointer');
  }
}
</script>

<template>
  <div
    v-show="inBezel"
    ref="reflection"
    class="reflection"
    :style="placed(bevel)"
    aria-hidden="true"
  />
  <div
    ref="glass"
    class="glass"
    :class="{ pointing: isOverHotspot }"
    :style="placed(picture)"
    aria-hidden="true"
    @pointermove="hover"
    @pointerdown.left="click"
  />
</template>

<style scoped>
.reflection,
.glass {
  z-index: 1;
}

/* Without a layer of its own, each change would have a GPU draw the cabinet under it again. */
.reflection {
  will-change: transform;
  pointer-events: none;
}

.reflection :deep(canvas),
.glass :deep(canvas) {
  display: block;
  width: 100%;
  height: 100%;
}

.pointing {
  cursor: var(--hand);
}
</style>
