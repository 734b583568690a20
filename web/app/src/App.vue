<script setup lang="ts">
import { onLaunch } from '@dcloudio/uni-app'

import { stayLive } from '@/core/live'
import { resumeReporting } from '@/home-services/presence'

onLaunch(() => {
  stayLive()
  resumeReporting()
})
</script>

<style>
@import './styles.css';
</style>
