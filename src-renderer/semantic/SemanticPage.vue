<script setup lang="ts">
import { codeText } from '../../src-shared/signs';
import type { Intent } from '../model/intent';
import { say } from '../model/say';
import type { ItemView, PageView } from '../model/view';
import { blockWords, heistWords, tellingWords } from './words';
import type { MenuLabel } from './menu-label';
import SemanticControls from './SemanticControls.vue';
import SemanticMenu from './SemanticMenu.vue';
import SemanticReview from './SemanticReview.vue';
import type { Aloud } from './spoken';

const props = defineProps<{ view: PageView; aloud: Aloud }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();

const labelOf = ({ label, value, valueLanguage }: ItemView): MenuLabel =>
  value && valueLanguage
    ? { words: `${label}: `, foreign: { words: value, language: valueLanguage } }
    : { words: props.aloud(value ? `${label}: ${value}` : label) };
</script>

<template>
  <section role="dialog" aria-labelledby="page-title" aria-describedby="page-words">
    <h2 id="page-title">{{ view.title }}</h2>
    <div id="page-words">
      <template v-for="(block, index) in view.blocks" :key="index">
        <p v-if="block.kind === 'text'">{{ aloud(block.text) }}</p>
        <ul v-else-if="block.kind === 'codes'">
          <li v-for="code in block.codes" :key="code">{{ aloud(code) }}</li>
        </ul>
        <ul v-else-if="block.kind === 'piles'">
          <li v-for="{ title, sorting, caption } in block.guesses" :key="title">
            {{ title }}: {{ aloud(codeText(sorting.guess)) }}. {{ caption }}.
          </li>
        </ul>
        <table v-else-if="block.kind === 'table'">
          <tbody>
            <tr v-if="block.head">
              <th v-for="cell in block.head" :key="cell" scope="col">{{ cell }}</th>
            </tr>
            <tr v-for="([name = '', ...cells], row) in block.rows" :key="row">
              <th scope="row">{{ aloud(name) }}</th>
              <td v-for="(cell, column) in cells" :key="column">{{ aloud(cell) }}</td>
            </tr>
          </tbody>
        </table>
        <p v-else-if="block.kind === 'chart'">
          {{ block.caption }}.
          {{ say.speech.page.chart({ values: block.values.filter((value) => value !== null) }) }}
        </p>
        <table v-else-if="block.kind === 'scores'">
          <tbody>
            <tr>
              <th v-for="cell in block.head" :key="cell" scope="col">{{ cell }}</th>
            </tr>
            <tr
              v-for="({ cells, isNew }, row) in block.lines.filter(({ cells }) => cells.length > 1)"
              :key="row"
              :aria-current="isNew || undefined"
            >
              <td v-for="(cell, column) in cells" :key="column">{{ cell }}</td>
            </tr>
          </tbody>
        </table>
        <table v-else-if="block.kind === 'bars'">
          <caption>
            {{
              block.caption
            }}
          </caption>
          <tbody>
            <tr v-for="bar in block.bars" :key="bar.label">
              <th scope="row">{{ bar.label }}</th>
              <td>{{ bar.value }}</td>
            </tr>
          </tbody>
        </table>
        <p v-else>{{ aloud(blockWords(block)) }}</p>
      </template>
      <p v-if="view.example?.telling">{{ aloud(tellingWords(view.example.telling)) }}</p>
      <p v-if="view.heist">{{ heistWords(view.heist) }}</p>
      <p v-if="view.poster">{{ say.speech.page.poster }}</p>
    </div>
    <SemanticReview v-if="view.example?.isOnShow" :board="view.example" :aloud="aloud" />
    <SemanticMenu
      v-if="view.items.length > 0"
      :aria-label="view.title"
      :ids="view.items.map(({ id }) => id)"
      :doors="view.items.map(({ door }) => door?.text)"
      :labels="view.items.map(labelOf)"
      :selected="view.selected"
      :description="aloud(view.note)"
      @intent="emit('intent', $event)"
    />
    <SemanticControls v-else :label="view.title" />
    <p>{{ view.prompt }}</p>
  </section>
</template>
