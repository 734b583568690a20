import { createRouter, createWebHashHistory } from 'vue-router'

import { closeAllDialogs } from '@/core/dialogs'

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
    ...SCREENS.map((screen) => ({
      path: screen.path,
      component: screen.view,
      props: true,
      meta: { screen },
    })),
    { path: '/:unknown(.*)', name: 'home', component },
  ],
})

router.afterEach(closeAllDialogs)
