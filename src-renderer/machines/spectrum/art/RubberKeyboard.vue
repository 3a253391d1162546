<script setup lang="ts">
import type { DrawnKeyPress, HeldInput } from '../../../model/presses';
import type { Deck } from '../../hardware/deck';
import DrawnControl from '../../hardware/DrawnControl.vue';
import { useStickyShift } from '../../hardware/use-sticky-shift';
import { KEYS } from './keys';

defineProps<{ deck: Deck; held: HeldInput }>();
const emit = defineEmits<{ key: [press: DrawnKeyPress] }>();

const DEPTH = 12;
const HEIGHT = 3.2;
/** Lettering is drawn tall, to stay readable when foreshortened. */
const TALL = 'scale(1 1.45)';

const { isShifted, press } = useStickyShift((pressed) => emit('key', pressed));
</script>

<template>
  <g v-for="key in KEYS" :key="key.id" class="key">
    <g :transform="`${deck.at(key.x, key.y)} ${TALL}`" class="printed">
      <text v-if="key.colour" y="-5.6" :fill="key.colour[1]">{{ key.colour[0] }}</text>
      <text v-if="key.above" y="-2.7" :fill="key.keyword ? '#58b868' : '#d8d8d8'">{{
        key.above
      }}</text>
      <text v-if="key.below" y="11.1" fill="#d8483e">{{ key.below }}</text>
      <path
        v-if="key.arrow !== undefined"
        d="M0-1.5 1.6.2H.6v1.2H-.6V.2h-1z"
        fill="#d8d8d8"
        :transform="`translate(3 -3.7) rotate(${key.arrow})`"
      />
    </g>
    <DrawnControl
      :key-id="key.id"
      :held="held"
      :latched="isShifted && key.id === 'ShiftLeft'"
      @press="press(key)"
    >
      <path :d="deck.slab([key.x - 0.4, key.y, key.width + 1.4, DEPTH + 1], 1.6)" fill="#000" />
      <path :d="deck.solid([key.x, key.y, key.width, DEPTH], 1.6, 0, 1)" fill="#37414c" />
      <g class="cap">
        <path
          :d="deck.solid([key.x, key.y, key.width, DEPTH], 1.6, HEIGHT - 2.4, HEIGHT)"
          fill="#46525f"
        />
        <path :d="deck.slab([key.x, key.y, key.width, DEPTH], 1.6, HEIGHT)" fill="url(#rubber)" />
        <g :transform="`${deck.at(key.x, key.y, HEIGHT)} ${TALL}`" fill="#f6f6f2">
          <template v-if="key.name.length === 1">
            <text x="1.4" y="6.1" font-size="5.9">{{ key.name }}</text>
            <text
              :x="key.width - 1"
              :y="key.keyword ? 3.3 : 6.3"
              class="small"
              :font-size="key.keyword ? 2.5 : 4"
              fill="#a81c18"
              >{{ key.sign }}</text
            >
            <text v-if="key.keyword" :x="key.width - 1" y="7" class="small" font-size="2.4">{{
              key.keyword
            }}</text>
          </template>
          <text
            v-for="(part, line) in key.name.length > 1 ? key.name.split(' ') : []"
            :key="part"
            :x="key.width / 2"
            :y="key.name.includes(' ') ? 3.7 + 3.4 * line : 5.4"
            :fill="key.id === 'ShiftRight' ? '#a81c18' : undefined"
            font-size="3.4"
            text-anchor="middle"
          >
            {{ part }}
          </text>
        </g>
      </g>
    </DrawnControl>
  </g>
</template>

<style scoped>
.key {
  --travel: 2.4px;
  font-weight: 700;
}

.printed {
  font-size: 2.7px;
}

.small {
  text-anchor: end;
}
</style>
