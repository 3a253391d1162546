<script setup lang="ts">
import type { Intent } from '../model/intent';
import type { MenuLabel } from './menu-label';

defineProps<{
  ids: readonly string[];
  labels: readonly MenuLabel[];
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
      v-for="({ words, foreign }, index) in labels"
      :key="index"
      role="menuitem"
      :data-choice="ids[index]"
      :data-door="doors?.[index]"
      :tabindex="index === selected ? 0 : -1"
      :aria-description="index === selected ? description : undefined"
      @focus="emit('intent', { kind: 'select', index })"
      @click="emit('intent', { kind: 'choose', index })"
    >
      {{ words }}<span v-if="foreign" :lang="foreign.language">{{ foreign.words }}</span>
    </button>
  </div>
</template>
