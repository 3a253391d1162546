<script setup lang="ts">
import { computed } from 'vue';
import { codeToText } from '../../src-shared/engine/code';
import { codeText } from '../../src-shared/signs';
import { HINT_NAMES } from '../../src-shared/solver/hint-kinds';
import type { BoardView } from '../model/board-view';
import type { Intent } from '../model/intent';
import { say } from '../model/say';
import { legendText, promptText } from '../model/text';
import SemanticControls from './SemanticControls.vue';
import SemanticKeypad from './SemanticKeypad.vue';
import SemanticMenu from './SemanticMenu.vue';
import SemanticNotes from './SemanticNotes.vue';
import SemanticResult from './SemanticResult.vue';
import SemanticRows from './SemanticRows.vue';
import SemanticSecret from './SemanticSecret.vue';
import SemanticSlots from './SemanticSlots.vue';
import { standingInProse, resultWords, rivalWords, tellingWords } from './words';
import { draftAttribute, notesAttribute } from './entry-values';
import { asProse, type Aloud } from './spoken';

const props = defineProps<{ view: BoardView; aloud: Aloud }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

/** Until the last marks have landed, the focus stays on a row, as if play went on. The choices are there for scripts. */
const steered = computed(() => (props.view.result && props.view.landing) || props.view);

/** What is read out unasked waits for any row's marks. */
const inSight = computed(() => props.view.landing ?? props.view);

const dataAttributes = ({ data }: BoardView): BoardView['data'] =>
  Object.fromEntries(Object.entries(data).map(([name, value]) => [`data-${name}`, value]));

/** Every view brings new arrays, but the rows and the keypad need rendering only when what they hold changes. */
const contentOf = (list: readonly unknown[]): string => JSON.stringify(list);
</script>

<template>
  <section
    :aria-label="say.speech.parts.board"
    aria-describedby="board-goal board-prompts"
    :data-status="view.status"
    :data-draft="draftAttribute(view)"
    :data-notes="notesAttribute(view.notes)"
    :data-lock="view.rules.locks.join(' ')"
    :data-pegs="view.rules.pegs"
    :data-symbols="view.rules.symbols"
    :data-held="view.entry?.held.map((slot) => slot + 1).join(' ') || undefined"
    :data-hint="view.hint ? HINT_NAMES[view.hint.id] : undefined"
    v-bind="dataAttributes(view)"
    :data-secret="view.secret ? codeToText(view.secret) : undefined"
  >
    <h2 v-if="view.heading">{{ view.heading }}</h2>
    <p v-if="view.aside">{{ view.aside }}</p>
    <p id="board-goal">{{ aloud(view.goal) }} {{ aloud(asProse(view.legend.map(legendText))) }}</p>
    <template v-if="view.task && view.status === 'playing'">
      <p>
        {{ aloud(view.task.tip) }} {{ aloud(say.speech.board.toWin({ stars: view.task.reward })) }}
      </p>
      <ul v-if="view.task.codes.length > 0" :aria-label="say.speech.parts.fittingCodes">
        <li v-for="code in view.task.codes" :key="code">{{ aloud(code) }}</li>
      </ul>
    </template>
    <p v-if="view.standing.length > 0">{{ aloud(standingInProse(view)) }}</p>
    <button v-if="view.offer" tabindex="-1" @click="emit('intent', { kind: 'course' })">
      {{ view.offer.words }} {{ view.offer.how }}.
    </button>
    <p v-if="steered.warning" role="alert">{{ steered.warning }}</p>
    <SemanticRows
      v-if="view.rows.length > 0"
      v-memo="[contentOf([view.rows, view.citedRows, view.fib])]"
      :cited="view.citedRows"
      :fib="view.fib"
      :rows="view.rows"
      :aloud="aloud"
    />
    <p>{{ view.progress }}</p>
    <p
      v-if="steered.rival"
      :data-mood="steered.rival.face.mood"
      :data-suspects="steered.rival.suspects ?? undefined"
    >
      {{ rivalWords(steered.rival) }}
    </p>
    <p v-if="view.secret">{{ aloud(say.results.spoken.code({ code: codeText(view.secret) })) }}</p>
    <SemanticResult v-if="view.result" :result="view.result" :aloud="aloud" />
    <p v-if="view.hint && view.telling">
      {{ view.hint.name }}. {{ aloud(tellingWords(view.telling)) }}
    </p>
    <p
      v-if="inSight.entry?.purpose === 'guess'"
      aria-live="polite"
      :data-piles="view.suspects?.sorting.piles.length"
    >
      {{ inSight.hint ? '' : inSight.suspects?.caption }}
    </p>
    <p v-if="view.message">{{ aloud(view.message) }}</p>

    <p v-if="view.entry?.proposal" :data-proposal="codeToText(view.entry.proposal)">
      {{ aloud(say.speech.board.robotGuesses({ code: codeText(view.entry.proposal) })) }}
    </p>
    <SemanticControls :label="say.speech.parts.controls">
      <template v-if="steered.entry">
        <SemanticSecret
          v-if="steered.entry.isHidden"
          :entry="steered.entry"
          :buttons="steered.buttons"
          :aloud="aloud"
        />
        <SemanticSlots
          :entry="steered.entry"
          :symbol-count="steered.palette.length"
          :aloud="aloud"
          @intent="emit('intent', $event)"
        />
      </template>
      <template v-if="steered.entry || (steered.task && steered.status === 'playing')">
        <SemanticKeypad
          v-memo="[
            contentOf([steered.palette, steered.buttons, !steered.notes.cursor, !steered.entry]),
          ]"
          :buttons="steered.buttons"
          :palette="steered.notes.cursor || !steered.entry ? [] : steered.palette"
          :aloud="aloud"
          @intent="emit('intent', $event)"
        />
        <SemanticNotes
          v-if="!steered.entry || steered.entry.purpose === 'guess'"
          v-memo="[contentOf([steered.notes])]"
          :notes="steered.notes"
          :aloud="aloud"
          @intent="emit('intent', $event)"
        />
      </template>
      <SemanticMenu
        v-if="view.status !== 'playing'"
        :aria-label="say.speech.parts.gameOver"
        :description="view.result ? aloud(resultWords(view.result)) : undefined"
        :ids="view.choiceIds"
        :labels="view.choices.map((words) => ({ words }))"
        :data-landing="view.landing ? '' : undefined"
        :selected="view.selected"
        @intent="emit('intent', $event)"
      />
    </SemanticControls>
    <p id="board-prompts">{{ aloud(asProse(view.prompts.map(promptText))) }}</p>
  </section>
</template>
