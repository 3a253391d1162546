<script setup lang="ts">
import { codeToText } from '../../src-shared/engine/code';
import { draftToText } from '../../src-shared/profile/session';
import { dispatch } from '../input/dispatch';
import { codeText, symbolText } from '../screens/text';
import type { BoardView } from '../screens/view';
import { say } from './say';
import SemanticMenu from './SemanticMenu.vue';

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
    <ol v-if="view.rows.length > 0" aria-label="Guesses">
      <li
        v-for="({ guess, exact, near }, index) in view.rows"
        :key="index"
        :data-guess="codeToText(guess)"
        :data-exact="exact"
        :data-near="near"
      >
        {{ say(codeText(guess)) }}: {{ exact }} exact, {{ near }} near
      </li>
    </ol>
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
      <!-- For a screen reader's own cursor. The keys do the same, so these are no tab stops. -->
      <button
        v-for="symbol in view.rules.symbols"
        :key="symbol"
        tabindex="-1"
        @click="dispatch({ kind: 'symbol', symbol })"
      >
        Type {{ say(symbolText(symbol)) }}
      </button>
      <button tabindex="-1" @click="dispatch({ kind: 'erase' })">Erase</button>
      <button tabindex="-1" @click="dispatch({ kind: 'fire' })">Guess</button>
      <button tabindex="-1" @click="dispatch({ kind: 'menu' })">Open the menu</button>
    </template>
    <SemanticMenu v-else aria-label="Game over" :labels="view.choices" :selected="view.selected" />
    <p id="board-prompts">{{ view.prompts.join('. ') }}</p>
  </section>
</template>
