<script setup lang="ts">
import { computed } from 'vue';
import type { ShelfTitle } from '../../hardware/library';
import TitleName from '../../hardware/TitleName.vue';
import { INLAYS } from './inlays';

/** A compact cassette, 100 by 64 millimetres, drawn flat. */
const props = defineProps<{ title: ShelfTitle; turning: boolean }>();

const inlay = computed(() => INLAYS[props.title.id]);
</script>

<template>
  <rect width="100" height="64" rx="3" fill="#232326" stroke="#4a4a50" stroke-width="0.6" />
  <rect x="5" y="2" width="90" height="44" rx="2" fill="#e6e0cc" />
  <rect x="5" y="20" width="90" height="22" :fill="inlay.paper" />
  <TitleName
    transform="translate(50 17) scale(1 1.7)"
    :title="title"
    :size="10"
    :room="84"
    text-anchor="middle"
    fill="#17161a"
  />
  <rect x="19" y="21" width="62" height="17" rx="8.5" fill="#121214" />
  <rect x="39" y="24" width="22" height="11" fill="#55565c" />
  <path d="M39 24h8q3 5.5 0 11h-8zM61 24h-3q-2 5.5 0 11h3z" fill="#3a2214" />
  <g v-for="x in [29, 71]" :key="x" :transform="`translate(${x} 29.5)`">
    <circle r="6.6" fill="#e4e1d8" />
    <circle r="4.6" fill="#0a0a0b" />
    <circle
      :class="{ turning }"
      r="3.7"
      fill="none"
      stroke="#e4e1d8"
      stroke-width="2"
      stroke-dasharray="1.5 2.375"
    />
  </g>
  <path d="M16 64l4-14h60l4 14z" fill="#303034" />
  <circle v-for="x in [28, 38, 62, 72]" :key="x" :cx="x" cy="58" r="2.2" fill="#0a0a0b" />
</template>

<style scoped>
.turning {
  animation: turn 1.6s linear infinite;
}

@keyframes turn {
  to {
    rotate: -1turn;
  }
}
</style>
