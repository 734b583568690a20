<script setup lang="ts">
import en from 'element-plus/es/locale/lang/en'
import zh from 'element-plus/es/locale/lang/zh-cn'
import { useRoute } from 'vue-router'

import { language } from '@/core/language'
import { userId } from '@/core/session'
import DialogStack from '@/parts/DialogStack.vue'
import JoinPage from '@/shell/JoinPage.vue'
import ResetPage from '@/shell/ResetPage.vue'
import SignedIn from '@/shell/SignedIn.vue'
import SignInPage from '@/shell/SignInPage.vue'

const route = useRoute()
</script>

<template>
  <!-- A new language or user builds everything afresh, so no screen has to watch for either. -->
  <el-config-provider :key="`${language} ${userId}`" :locale="language === 'zh' ? zh : en">
    <JoinPage v-if="route.name === 'join'" />
    <ResetPage v-else-if="route.name === 'reset-password'" />
    <SignedIn v-else-if="userId" />
    <SignInPage v-else />
    <DialogStack />
  </el-config-provider>
</template>
