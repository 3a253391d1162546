<script setup lang="ts">
import { dispatch } from '../input/dispatch';

defineProps<{ labels: readonly string[]; selected: number; description?: string }>();
</script>

<template>
  <div role="menu">
    <button
      v-for="(label, index) in labels"
      :key="index"
      role="menuitem"
      :tabindex="index === selected ? 0 : -1"
      :aria-description="index === selected ? description : undefined"
      @focus="dispatch({ kind: 'select', index })"
      @click="dispatch({ kind: 'choose', index })"
    >
      {{ label }}
    </button>
  </div>
</template>
