import { brandName } from '@/brand/brand'
import { copy } from '@/core/feedback'
import { t } from '@/core/language'
import { queryOf } from '@/core/links'
import { pathOf } from '@/core/navigation'
import { deployment } from '@/platform/deployment'
import { noPosition } from '@/platform/failures'
import type { Photo, Platform } from '@/platform/platform'
import type { Schemas } from '@shared/routes'

/** From `vite.config.ts`. */
declare const BUILT_BUSINESSES: string

declare const wx: {
  chooseMedia(options: {
    count: number
    mediaType: string[]
    sizeType: string[]
  }): Promise<{ tempFiles: { tempFilePath: string }[] }>
  requestMerchantTransfer(options: { mchId?: string; appId: string; package: string; complete(): void }): void
  requestPayment(options: { complete(result: { errMsg: string }): void }): void
  requestSubscribeMessage(options: { tmplIds: string[] }): Promise<Record<string, string>>
}

/** WeChat asks for at most three consents at a time. */
const MOST_TEMPLATES = 3

function positionOf({ latitude, longitude }: { latitude: number; longitude: number }): Schemas['Position'] {
  return { latitude, longitude, system: 'gcj02' }
}

async function takePhoto(): Promise<Photo | null> {
  const chosen = await wx
    .chooseMedia({ count: 1, mediaType: ['image'], sizeType: ['compressed'] })
    .catch(({ errMsg }: { errMsg: string }) => {
      if (/cancel/.test(errMsg)) return null
      throw new Error(t('The camera did not open. Allow it and try again.', '无法打开相机，请授权后重试。'))
    })
  const url = chosen?.tempFiles[0]?.tempFilePath
  if (!url) return null
  const data = uni.getFileSystemManager().readFileSync(url) as ArrayBuffer
  // A photo from the album keeps its own format, which its first byte gives away.
  const first = new Uint8Array(data)[0]
  return { url, data, mediaType: first === 0x89 ? 'image/png' : first === 0x52 ? 'image/webp' : 'image/jpeg' }
}

export const platform: Platform = {
  install(app) {
    app.mixin({
      onShareAppMessage({ target }: { target?: { dataset: { title?: string; query?: string } } }) {
        const { title = brandName.value, query = '' } = target?.dataset ?? {}
        return { title, path: pathOf(`home?${query}`) }
      },
    })
  },
  hasTitleBar: true,
  origin: '',
  deployment,
  isBuiltWith: (part) => BUILT_BUSINESSES.split(',').includes(part),

  // WeChat's own scanner passes a printed code's whole address as `q`.
  takeLaunchQuery: (pageQuery) => (pageQuery.q ? queryOf(decodeURIComponent(pageQuery.q)) : pageQuery),

  wechat: { identity: 'mini_program', code: async () => (await uni.login({ provider: 'weixin' })).code },

  paymentChannel: 'mini_program',

  async pay(params) {
    const { errMsg } = await new Promise<{ errMsg: string }>((complete) =>
      wx.requestPayment({ ...params, complete }),
    )
    if (!/:ok|cancel/.test(errMsg))
      throw new Error(t('WeChat Pay did not open. Please try again.', '未能调起微信支付，请重试。'))
  },

  acceptPayout(packageInfo) {
    const { appId } = uni.getAccountInfoSync().miniProgram
    const mchId = deployment.merchantId
    return new Promise((complete) =>
      wx.requestMerchantTransfer({ mchId, appId, package: packageInfo, complete }),
    )
  },

  scan: () =>
    uni.scanCode({ scanType: ['qrCode'] }).then(
      ({ result }) => result,
      () => null,
    ),

  takePhoto,

  // Only a tap on a share button opens WeChat's sheet, which then calls `onShareAppMessage`.
  share: () => Promise.resolve(),

  // A mini-program cannot open other companies' pages.
  openLink: copy,

  locate: () => uni.getLocation({ type: 'gcj02' }).then(positionOf, () => Promise.reject(noPosition())),

  pickPlace: (from) =>
    uni
      .chooseLocation({ latitude: from?.latitude, longitude: from?.longitude })
      .then(positionOf, ({ errMsg }: { errMsg: string }) =>
        /cancel/.test(errMsg) ? null : Promise.reject(noPosition()),
      ),

  async subscribe(templateIds) {
    const answers = await wx.requestSubscribeMessage({ tmplIds: templateIds.slice(0, MOST_TEMPLATES) })
    return templateIds.filter((id) => answers[id] === 'accept')
  },
}
