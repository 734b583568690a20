<script setup lang="ts" generic="Row">
import { computed, type VNodeChild } from 'vue'

import ActBar from './ActBar.vue'
import { Drawn } from './cells'
import type { Table } from './table'

const { table, rows } = defineProps<{ table: Table<Row>; rows: Row[] }>()
const isBlank = (content: VNodeChild) => content == null || content === false || content === ''
const columns = computed(() =>
  table.columns.filter((column) => !!column).filter(([, cell]) => rows.some((row) => !isBlank(cell(row)))),
)
</script>

<template>
  <el-empty v-if="!rows.length" class="card" :description="table.empty" :image-size="72">
    <template v-if="table.emptyActs?.some(Boolean)" #default><ActBar :acts="table.emptyActs" /></template>
  </el-empty>
  <div v-else class="frame">
    <table>
      <thead>
        <tr>
          <th v-for="[heading, , kind] in columns" :key="heading" :class="kind" scope="col">{{ heading }}</th>
          <td v-if="table.acts" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows" :key="index">
          <td
            v-for="[heading, cell, kind] in columns"
            :key="heading"
            :class="[kind, { blank: isBlank(cell(row)) }]"
            :data-heading="heading"
          >
            <div><Drawn :content="cell(row)" /></div>
          </td>
          <td v-if="table.acts" class="row-acts"><ActBar :acts="table.acts(row)" :most="2" in-row /></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}
.number {
  text-align: right;
  font-variant-numeric: tabular-nums;
}

@media (width > 800px) {
  .frame {
    overflow-x: auto;
    border: var(--line);
    border-radius: var(--radius);
    background: #fff;
  }
  th,
  td {
    padding: 10px 14px;
    text-align: left;
    overflow-wrap: break-word;
  }
  td > div {
    max-width: 420px;
  }
  .number > div {
    margin-left: auto;
    white-space: nowrap;
  }
  thead {
    background: #fafbfd;
  }
  th {
    color: var(--muted);
    font-size: 12px;
    font-weight: 600;
    white-space: nowrap;
  }
  tbody tr {
    border-top: var(--line);
  }
  tbody tr:hover {
    background: #fafbfd;
  }
}

@media (width <= 800px) {
  thead,
  td.blank,
  .row-acts:not(:has(button)) {
    display: none;
  }
  table,
  tbody,
  tr {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  tr {
    gap: 6px;
    padding: 12px 14px;
    border: var(--line);
    border-radius: var(--radius);
    background: #fff;
  }
  td {
    display: flex;
    justify-content: space-between;
    gap: 16px;
    padding: 0;
    text-align: right;
  }
  td[data-heading]:not(:first-child)::before {
    content: attr(data-heading);
    flex: none;
    color: var(--muted);
  }
  td:first-child {
    font-weight: 600;
    text-align: left;
  }
  .row-acts {
    margin-top: 4px;
  }
}
</style>
