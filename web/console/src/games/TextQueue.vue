<script setup lang="ts">
import type { Phrase } from '@shared/language'
import type { Schemas } from '@shared/routes'
import type { Words } from '@shared/words'

import { verdictActs, verdictOf } from '@/accounts/verdicts'
import { withReason } from '@/core/acts'
import { api } from '@/core/api'
import { dotted } from '@/core/format'
import { say, t } from '@/core/language'
import { usePages } from '@/core/pages'
import { customerLink, tag, twoLines } from '@/parts/cells'
import PagedList from '@/parts/PagedList.vue'
import { pagedTable } from '@/parts/table'

import { suspendPlayer } from './players'

const { verdict, gameId } = defineProps<{ verdict?: Schemas['Verdict']; gameId?: string }>()

const KINDS: Record<Schemas['Words']['of'], Phrase> = {
  profile: ['Profile', '个人资料'],
  slogan: ["A game's slogan", '球局口号'],
  message: ['Message', '球局消息'],
}
const SCREENINGS: Words<Schemas['Screening']> = {
  passed: ['Passed', '通过', 'success'],
  doubtful: ['Doubtful', '存疑', 'warning'],
  risky: ['Risky', '有风险', 'danger'],
  unchecked: ['Not checked', '未检测', 'info'],
}

const textOf = (words: Schemas['Words']) =>
  words.of === 'profile' ? dotted(words.card.nickname, words.card.city, words.card.bio) : words.text

function takeDown(
  shown: Schemas['Words'],
  writing: { user_id: string; writing_id: string; revision: string },
) {
  const note = t(`Others now see: ${textOf(shown)}`, `当前展示的内容：${textOf(shown)}`)
  return withReason(t('Reject and take down', '驳回并撤下'), note, (reason) =>
    api.post('/api/admin/text/review', { ...writing, reason, approve: false, take_down: true }),
  )
}

const table = pagedTable(
  usePages('/api/admin/text/list', () => ({ verdict, game_id: gameId })),
  {
    empty: t('No text here.', '暂无内容。'),
    columns: [
      [t('Text', '内容'), ({ words }) => twoLines(textOf(words), say(KINDS[words.of]))],
      [t('Writer', '作者'), (row) => customerLink(row.user_id)],
      [t("WeChat's check", '微信检测'), (row) => tag(SCREENINGS[row.screening])],
      [t('State', '状态'), (row) => verdictOf(row.review)],
    ],
    acts: ({ user_id, writing_id, revision, words, review, shown }) => [
      ...verdictActs(textOf(words), review, (given) =>
        api.post('/api/admin/text/review', { ...given, user_id, writing_id, revision }),
      ),
      shown && review.verdict !== 'approved' && takeDown(shown, { user_id, writing_id, revision }),
      suspendPlayer(user_id, true),
    ],
  },
)
</script>

<template>
  <PagedList :table />
</template>
