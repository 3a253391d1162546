<script setup lang="ts">
import type { ShelfTitle } from './library';

/** The small picture on a title's label, in a square of 24 about the origin. */
defineProps<{ title: ShelfTitle; colour: string }>();

/** A padlock, a sunrise, a scholar's cap, a safe, crossed swords and a cup. */
const MOTIFS: Record<ShelfTitle['id'], string> = {
  classic:
    'M-9-2h2.5v-3a6.5 6.5 0 0 1 13 0v3H9v13H-9zM-3.5-2h7v-3a3.5 3.5 0 0 0-7 0zM-1.2 4.6-2 8.5h4l-.8-3.9a2.3 2.3 0 1 0-2.4 0z',
  daily:
    'M-6.5 4a6.5 6.5 0 0 1 13 0zM-12 5.5h24v2h-24zM-7 9H7v1.8H-7zM-1.6-4.5 0-11l1.6 6.5zM-7.2-1-9.5-7.5-4.5-3.5zM7.2-1 9.5-7.5 4.5-3.5zM-8.5 3-12.5-.5-8 .6zM8.5 3 12.5-.5 8 .6z',
  course:
    'M0-9 12.5-3.5 0 2-12.5-3.5zM-7 .6 0 3.7 7 .6V6.5q-7 4.5-14 0zM9.4-1.3l1.4-.6V4l1 5H8.4l1-5z',
  run: 'M-10.5-10.5h21v19H8V11H4V8.5h-8V11h-4V8.5h-2.5zM-8.3-8.3V6.3H8.3V-8.3zM-5.3-1a5.3 5.3 0 1 0 0-.01zM-.9-5v3.1H-4v1.8h3.1V3H.9V-.1H4v-1.8H.9V-5z',
  duel: 'M-11-11l4.5.8L6.3 3.5l2.2-2.2L10 2.8 7.8 5.7 11.5 9.4 9.4 11.5 5.7 7.8 2.8 10 1.3 8.5l2.2-2.2L-10.2-6.5zM11-11l-.8 4.5-6 5.6-3-3.3 5.3-6zM-3.9 1l3 2.8-2.6 2.5 2.2 2.2L-2.8 10-5.7 7.8-9.4 11.5-11.5 9.4-7.8 5.7-10 2.8-8.5 1.3l2.2 2.2z',
  scores:
    'M-7-10.5H7v2h5q.5 8-6.8 9Q3.8 2.5 1.5 3v4L6 8.5V11H-6V8.5L-1.5 7V3Q-3.8 2.5-5.2.5-12.5-.5-12-8.5h5zM7-6.5q0 3-.8 4.7Q9.5-2.8 10-6.5zM-7-6.5h-3q.5 3.7 3.8 4.7Q-7-3.5-7-6.5z',
};
</script>

<template>
  <path :d="MOTIFS[title.id]" :fill="colour" fill-rule="evenodd" />
</template>
