<script setup lang="ts" generic="T">
import { yuan } from '@shared/money'
import type { Schemas } from '@shared/routes'
import { computed, h, shallowRef } from 'vue'

import { api } from '@/core/api'
import { dotted, length, period } from '@/core/format'
import { t } from '@/core/language'
import { useLoad } from '@/core/load'
import type { Form } from '@/forms/form'
import FormView from '@/forms/FormView.vue'
import FactList, { type Fact } from '@/parts/FactList.vue'

import type { Quoted } from './quoted'

type Quote = Schemas['VisitQuote']

const { form, label } = defineProps<{ form: Quoted<T>; label: string }>()

const values = shallowRef<T>()
const question = computed(() => values.value && form.ask(values.value))
const quote = useLoad(async () => question.value && api.get('/api/admin/order/quote', question.value), {
  input: () => question.value,
})
const isWaiting = computed(() => !!question.value && (!quote.data || !!quote.problem))

const facts = ({ stay, bill, price_fen, deposit_fen }: Quote): Fact[] => [
  [t('Time', '时间'), period(stay)],
  ...(bill?.lines ?? []).map((line): Fact => [
    dotted(line.band, length(line.minutes)),
    yuan(line.amount_fen),
  ]),
  [t('To the minimum spend', '补足低消'), !!bill?.top_up_fen && yuan(bill.top_up_fen)],
  [t('Price', '应收'), h('strong', yuan(price_fen))],
  [t('Deposit, unless in cash', '押金（现金免收）'), deposit_fen > 0 && yuan(deposit_fen)],
]

const priced: Form<T> = {
  ...form,
  aside() {
    if (quote.problem) return h('p', { class: 'problem', role: 'alert' }, quote.problem)
    return quote.data && h(FactList, { facts: facts(quote.data) })
  },
  confirm: (given) => (isWaiting.value ? label : form.confirm(given, yuan(quote.data?.price_fen ?? 0))),
  submit: (given) => form.submit(given, quote.data?.price_fen),
}
</script>

<template>
  <FormView :form="priced" :label :is-waiting @edit="values = $event" />
</template>

<style scoped>
:deep(.problem) {
  color: var(--el-color-danger);
}
</style>
