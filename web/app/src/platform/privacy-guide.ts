// WeChat's own privacy authorisation. Before base library 2.32.3 it has none, and holds nothing back.

import { AGREE_BUTTON_ID, type PrivacyGuide } from '@/platform/platform'

type Resolve = (answer: { event: 'exposureAuthorization' | 'agree' | 'disagree'; buttonId?: string }) => void

declare const wx: {
  getPrivacySetting?(options: {
    success(setting: { needAuthorization: boolean; privacyContractName: string }): void
    fail(): void
  }): void
  onNeedPrivacyAuthorization?(listener: (resolve: Resolve) => void): void
  openPrivacyContract(options: object): void
}

export const privacyGuide: PrivacyGuide = {
  unagreed: () =>
    new Promise((answer) => {
      if (!wx.getPrivacySetting) return answer(null)
      wx.getPrivacySetting({
        success: ({ needAuthorization, privacyContractName }) =>
          answer(needAuthorization ? privacyContractName : null),
        // If it is needed after all, the listener below hears of it.
        fail: () => answer(null),
      })
    }),

  whenNeeded(ask) {
    wx.onNeedPrivacyAuthorization?.(async (resolve) => {
      resolve({ event: 'exposureAuthorization' })
      resolve((await ask()) ? { event: 'agree', buttonId: AGREE_BUTTON_ID } : { event: 'disagree' })
    })
  },

  open: () => wx.openPrivacyContract({}),
}
