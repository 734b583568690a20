<script setup lang="ts">
import { onLaunch } from '@dcloudio/uni-app'

import { keepAccountLanguage } from '@/accounts/language'
import { stayLive } from '@/core/live'
import { resumeReporting } from '@/home-services/presence'

onLaunch(() => {
  keepAccountLanguage()
  stayLive()
  resumeReporting()
})
</script>

<style>
@import './styles.css';
</style>
