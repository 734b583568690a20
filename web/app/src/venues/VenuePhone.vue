<script setup lang="ts">
import { t } from '@/core/language'

defineProps<{ phone?: string | null }>()

const call = (phoneNumber: string) => uni.makePhoneCall({ phoneNumber })
</script>

<template>
  <UiButton
    v-if="phone"
    small
    :label="t(`Ring the venue: ${phone}`, `致电门店 ${phone}`)"
    @press="call(phone)"
  />
</template>
