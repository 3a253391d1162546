<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watchPostEffect } from 'vue';
import type { HeldInput } from '../../model/presses';

const props = defineProps<{
  /** The control also goes down while this real key is in `held`. */
  keyId?: string;
  held?: HeldInput;
  /** Keeps it down, as a latched shift key or a playing tape does. */
  latched?: boolean;
}>();
const emit = defineEmits<{ press: [] }>();

const isClicked = shallowRef(false);
const isDown = computed(
  () =>
    (isClicked.value && props.held?.isVeiled !== true) ||
    props.latched ||
    (props.keyId !== undefined && props.held?.heldKeys.has(props.keyId) === true),
);

// Set directly, since a class binding would have Vue render the whole drawing again on each press.
const group = useTemplateRef<SVGGElement>('group');
watchPostEffect(() => group.value?.classList.toggle('down', isDown.value));

function press(): void {
  isClicked.value = true;
  emit('press');
}
</script>

<template>
  <g
    ref="group"
    class="control"
    :data-key="keyId"
    @pointerdown.left="press"
    @pointerup="isClicked = false"
    @pointerleave="isClicked = false"
  >
    <slot />
  </g>
</template>

<style>
.control {
  cursor: var(--hand);
  pointer-events: visiblePainted;
}

.control.down .cap {
  translate: 0 var(--travel, 2.5px);
}
</style>
