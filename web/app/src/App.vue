<script setup lang="ts">
import { onLaunch, onShow } from '@dcloudio/uni-app'

import { keepAccountLanguage } from '@/accounts/language'
import { readPlatformDetail } from '@/brand/reading'
import { stayLive } from '@/core/live'
import { resumeReporting } from '@/home-services/presence'

onLaunch(() => {
  keepAccountLanguage()
  stayLive()
  resumeReporting()
})
// After a failure the last one stands, and the home page tries again.
onShow(() => readPlatformDetail().catch(() => undefined))
</script>

<style>
@import './styles.css';
</style>
