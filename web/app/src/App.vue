<script setup lang="ts">
import { onLaunch } from '@dcloudio/uni-app'

import { stayLive } from '@/core/live'

onLaunch(stayLive)
</script>

<style>
@import './styles.css';
</style>
