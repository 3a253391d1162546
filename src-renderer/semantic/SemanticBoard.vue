<script setup lang="ts">
import { codeToText } from '../../src-shared/engine/code';
import { draftToText } from '../../src-shared/profile/session';
import { dispatch } from '../input/dispatch';
import { codeText, symbolText } from '../screens/text';
import type { BoardView } from '../screens/view';
import { say } from './say';
import SemanticKeypad from './SemanticKeypad.vue';
import SemanticMenu from './SemanticMenu.vue';
import SemanticRows from './SemanticRows.vue';

defineProps<{ view: BoardView }>();
</script>

<template>
  <section
    aria-label="Board"
    aria-describedby="board-goal board-prompts"
    :data-status="view.status"
    :data-draft="view.draft ? draftToText(view.draft) : '.'.repeat(view.rules.pegs)"
    :data-secret="view.secret ? codeToText(view.secret) : undefined"
  >
    <p id="board-goal">{{ view.goal }} {{ say(view.legend.join('. ')) }}.</p>
    <p v-if="view.warning" role="alert">{{ view.warning }}</p>
    <SemanticRows v-if="view.rows.length > 0" :rows="view.rows" />
    <p>{{ view.progress }}</p>
    <p v-if="view.secret">The code was {{ say(codeText(view.secret)) }}.</p>
    <p v-if="view.message">{{ say(view.message) }}</p>

    <template v-if="view.draft">
      <div
        v-for="(symbol, slot) in view.draft.slots"
        :key="slot"
        role="spinbutton"
        :tabindex="slot === view.draft.cursor ? 0 : -1"
        :aria-label="`Slot ${slot + 1}`"
        aria-valuemin="0"
        :aria-valuemax="view.rules.symbols"
        :aria-valuenow="symbol"
        :aria-valuetext="symbol ? say(symbolText(symbol)) : 'empty'"
        @focus="slot !== view.draft.cursor && dispatch({ kind: 'slot', slot })"
      />
      <SemanticKeypad :symbols="view.rules.symbols" />
    </template>
    <SemanticMenu v-else aria-label="Game over" :labels="view.choices" :selected="view.selected" />
    <p id="board-prompts">{{ view.prompts.join('. ') }}</p>
  </section>
</template>
