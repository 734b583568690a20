<script setup lang="ts">
import { currentVenue } from '@/core/place'

import PolicyEditor from './PolicyEditor.vue'

const { venue_id } = currentVenue()
</script>

<template>
  <PolicyEditor class="card" :venue-id="venue_id" />
</template>
