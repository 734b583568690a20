import { ElMessage } from 'element-plus'
import { createRouter, createWebHashHistory } from 'vue-router'

import { closeAllDialogs } from '@/core/dialogs'
import { t } from '@/core/language'
import { choosePlace } from '@/core/place'
import { mayLeave } from '@/core/unsaved'

import { type Screen, SCREENS } from './screens'

declare module 'vue-router' {
  interface RouteMeta {
    screen?: Screen
  }
}

/** The shell draws these routes itself. */
const component = { render: () => null }

export const router = createRouter({
  history: createWebHashHistory(),
  scrollBehavior: () => ({ top: 0 }),
  routes: [
    { path: '/join', name: 'join', component },
    { path: '/reset-password', name: 'reset-password', component },
    ...SCREENS.map((screen) => ({
      path: screen.path,
      component: screen.view,
      props: true,
      meta: { screen },
    })),
    { path: '/:unknown(.*)', name: 'home', component },
  ],
})

router.beforeEach(({ redirectedFrom }) => !!redirectedFrom || mayLeave())

// A link made by `pathAt` sets the picker, which then has the last word.
router.beforeEach(({ path, query: { place, ...query }, meta }) => {
  if (typeof place !== 'string') return true
  if (meta.screen?.level) choosePlace(meta.screen.level, place)
  return { path, query }
})

router.afterEach(closeAllDialogs)

// A screen's code is fetched when it is first opened, which fails with no network or after a new release.
router.onError(() =>
  ElMessage.error(t('The page did not load. Please refresh.', '页面加载失败，请刷新重试。')),
)
