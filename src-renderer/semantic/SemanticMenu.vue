<script setup lang="ts">
import type { Intent } from '../model/intent';

defineProps<{
  ids: readonly string[];
  labels: readonly string[];
  /** For each choice that is one of a run's doors, its board and locks. */
  doors?: readonly (string | undefined)[];
  selected: number;
  description?: string;
}>();
const emit = defineEmits<{ intent: [intent: Intent] }>();
</script>

<template>
  <div role="menu">
    <button
      v-for="(label, index) in labels"
      :key="index"
      role="menuitem"
      :data-choice="ids[index]"
      :data-door="doors?.[index]"
      :tabindex="index === selected ? 0 : -1"
      :aria-description="index === selected ? description : undefined"
      @focus="emit('intent', { kind: 'select', index })"
      @click="emit('intent', { kind: 'choose', index })"
    >
      {{ label }}
    </button>
  </div>
</template>
