<script setup lang="ts">
const props = defineProps<{ urls: string[]; label: string; small?: boolean }>()

const enlarge = (current: string) => uni.previewImage({ urls: props.urls, current })
</script>

<template>
  <view class="photos" role="group" :aria-label="label">
    <view
      v-for="(url, index) in urls"
      :key="index"
      class="frame"
      :class="{ small, only: urls.length === 1 && !small }"
      role="button"
      tabindex="0"
      @click="enlarge(url)"
    >
      <UiPhoto :url="url" :label="`${label} ${index + 1}`" />
    </view>
  </view>
</template>

<style scoped>
.photos {
  display: flex;
  gap: 8px;
  overflow-x: auto;
  scrollbar-width: thin;
}
.frame {
  flex: none;
  width: 84%;
  height: 180px;
}
.only {
  width: 100%;
}
.small {
  width: 92px;
  height: 92px;
}
</style>
