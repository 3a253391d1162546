<script setup lang="ts">
import type { Machine } from '../machines/machine';
import { say } from '../model/say';
import type { CardView } from '../model/view';

defineProps<{ lying: boolean; card: CardView; marks: Machine['furniture']['marks'] }>();
</script>

<template>
  <section class="instructions" :class="{ lying }" :aria-label="say.cabinet.names.card">
    <div>
      <h2>{{ card.heading }}</h2>
      <p>{{ card.rules }}</p>
      <p v-for="(mark, index) in card.marks" :key="mark" class="mark">
        <svg viewBox="0 0 10 10" role="img" :aria-label="say.cabinet.names[mark]">
          <path :d="marks[index]" fill-rule="evenodd" />
        </svg>
        {{ say.cabinet.marks[mark] }}
      </p>
      <p v-if="card.lock">{{ card.lock }}</p>
    </div>
    <div v-if="card.controls.length > 0">
      <h2>{{ card.device }}</h2>
      <dl>
        <template v-for="([control, effect], line) in card.controls" :key="line">
          <dt>{{ control }}</dt>
          <dd>{{ effect }}</dd>
        </template>
      </dl>
    </div>
  </section>
</template>

<style scoped>
.instructions {
  display: grid;
  align-content: space-evenly;
  flex: 1;
  padding: 0 0.65em;
  color: var(--ink);
  line-height: 1.2;
}

.lying {
  grid-template-columns: 1fr 1fr;
  align-content: center;
  column-gap: 0.7em;
  font-size: 0.94em;
  line-height: 1.07;
}

h2 {
  margin-bottom: 0.3em;
  border-bottom: 0.1em solid;
  color: var(--ink-accent);
  font-size: 1em;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.mark {
  display: flex;
  align-items: center;
  gap: 0.3em;
  margin-top: 0.2em;
  letter-spacing: -0.01em;
  white-space: nowrap;
}

.mark svg {
  flex: none;
  width: 0.75em;
  fill: currentcolor;
}

dl {
  display: grid;
  grid-template-columns: auto auto;
  justify-content: space-between;
  white-space: nowrap;
}

dt {
  font-weight: 700;
}
</style>
