// The `wx` API, in the shapes of WeChat's own typings, with a person behind it whose answers a test chooses.

import type { Stack } from '../../stack'
import { declaredInDocs, PRIVATE_APIS } from './private-apis'
import { type Runtime, splitUrl } from './runtime'

import Wx = WechatMiniprogram

export const APP_ID = 'wx0123456789abcdef'
export const MERCHANT_ID = '1900000001'
export const GUIDE = '《Nightdesk小程序隐私保护指引》'

const USER_DATA_PATH = 'wxfile://usr'

interface Failure {
  errMsg: string
  errno?: number
}
interface Callbacks {
  success?(result: object): void
  fail?(failure: Failure): void
  complete?(result: object): void
}
type Result<Whole> = Omit<Whole, 'errMsg'>
type PrivacyListener = (
  resolve: (answer: { event: string; buttonId?: string }) => void,
  about: { referrer: string },
) => void

export class Wechat {
  /** Whose WeChat this is. The simulator signs in the code `<name>:<anything>` as them. */
  name = 'mei'
  hasAgreedToGuide = false
  declared = declaredInDocs()
  /** What the camera will see. Without one, the user closes the scanner. */
  code?: Partial<Result<Wx.ScanCodeSuccessCallbackResult>>
  /** How the cashier will fail. Without it, the user pays. */
  cashierFailure?: string
  subscriptionAnswer = 'accept'
  /** Requests whose path starts with this get no answer. */
  unreachable?: string

  /** Each asynchronous API that was called, and each path that was asked for. */
  readonly calls: string[] = []
  readonly storage = new Map<string, unknown>()
  readonly sentFiles = new Map<string, string>()
  clipboard = ''
  /** The last tap, until a request that was made after it is answered. Some APIs work only within one. */
  tap?: symbol

  private readonly files = new Map<string, string>()
  private readonly paymentsByPackage = new Map<string, string>()
  private readonly tappedAgreeButtons = new Set<unknown>()
  private privacyListener?: PrivacyListener
  private isClosed = false

  constructor(private readonly stack: Stack) {}

  /** Nothing answers from now on. */
  close(): void {
    this.isClosed = true
  }

  agreeToGuide(buttonId: unknown): void {
    this.tappedAgreeButtons.add(buttonId)
    this.hasAgreedToGuide = true
  }

  /** Holds a private call until the guide is agreed to. */
  async authorise(name: string): Promise<void> {
    if (!this.declared.includes(name))
      throw { errMsg: 'api scope is not declared in the privacy agreement', errno: 112 }
    if (this.hasAgreedToGuide) return
    const refusal = { errMsg: 'privacy permission is not authorized', errno: 104 }
    await new Promise<void>((agreed, refused) => {
      if (!this.privacyListener) return refused(refusal)
      this.privacyListener(
        ({ event, buttonId }) => {
          if (event === 'exposureAuthorization') return
          if (event === 'agree' && this.tappedAgreeButtons.has(buttonId)) agreed()
          else refused(refusal)
        },
        { referrer: name },
      )
    })
  }

  api(runtime: Runtime, launch: Wx.LaunchOptionsApp) {
    const asynchronous = Object.entries({ ...this.navigation(runtime), ...this.services(runtime) })
    return {
      ...Object.fromEntries(asynchronous.map(([name, run]) => [name, this.withCallbacks(name, run)])),
      ...this.immediate(launch),
    }
  }

  private immediate(launch: Wx.LaunchOptionsApp) {
    const phone = { language: 'en', platform: 'ios', system: 'iOS 18.0', brand: 'iPhone', model: 'iPhone 15' }
    const system = { ...phone, SDKVersion: '3.8.0', version: '8.0.60', pixelRatio: 3, windowWidth: 390 }
    const ignore = () => undefined
    return {
      env: { USER_DATA_PATH },
      canIUse: () => true,
      getLaunchOptionsSync: () => launch,
      getSystemInfoSync: () => system,
      getAppBaseInfo: () => system,
      getDeviceInfo: () => system,
      getWindowInfo: () => system,
      getAccountInfoSync: () => ({ miniProgram: { appId: APP_ID, envVersion: 'release', version: '1.0.0' } }),
      getStorageSync: (key: string) => this.storage.get(key) ?? '',
      setStorageSync: (key: string, data: unknown) => void this.storage.set(key, data),
      removeStorageSync: (key: string) => void this.storage.delete(key),
      getFileSystemManager: () => ({
        writeFileSync: (path: string, data: string) => {
          if (!path.startsWith(`${USER_DATA_PATH}/`)) throw new Error('writeFileSync:fail permission denied')
          this.files.set(path, data)
        },
      }),
      onNeedPrivacyAuthorization: (listener: PrivacyListener) => void (this.privacyListener = listener),
      // It never opens, so screens get no pushes.
      connectSocket: () => ({
        onOpen: ignore,
        onMessage: ignore,
        onClose: ignore,
        onError: ignore,
        send: ignore,
        close: ignore,
      }),
    }
  }

  private navigation(runtime: Runtime) {
    return {
      navigateTo: ({ url }: Wx.NavigateToOption) => runtime.open(splitUrl(url)),
      redirectTo: ({ url }: Wx.RedirectToOption) => runtime.open(splitUrl(url), 1),
      reLaunch: ({ url }: Wx.ReLaunchOption) => runtime.open(splitUrl(url), runtime.pages.length),
      navigateBack: () => runtime.back(),
      setNavigationBarTitle: () => undefined,
      openPrivacyContract: () => runtime.pages.at(-1)!.call('onHide'),
    }
  }

  private services(runtime: Runtime) {
    return {
      setStorage: ({ key, data }: Wx.SetStorageOption) => void this.storage.set(key, data),
      request: (options: Wx.RequestOption) => this.request(options),
      login: (): Result<Wx.LoginSuccessCallbackResult> => ({ code: `${this.name}:${crypto.randomUUID()}` }),
      getPrivacySetting: (): Result<Wx.GetPrivacySettingSuccessCallbackResult> => ({
        needAuthorization: !this.hasAgreedToGuide,
        privacyContractName: GUIDE,
      }),
      setClipboardData: ({ data }: Wx.SetClipboardDataOption) => void (this.clipboard = data),

      getLocation(): Partial<Wx.GetLocationSuccessCallbackResult> {
        if (!runtime.manifest.requiredPrivateInfos?.includes('getLocation'))
          throw { errMsg: 'the api need to be declared in the requiredPrivateInfos field in app.json' }
        return { latitude: 31.2304, longitude: 121.4737 }
      },

      scanCode: ({ scanType = ['barCode', 'qrCode'] }: Wx.ScanCodeOption) => {
        if (!this.code || !scanType.includes(this.code.scanType === 'WX_CODE' ? 'wxCode' : 'qrCode'))
          throw { errMsg: 'cancel' }
        return { charSet: 'utf-8', rawData: '', ...this.code }
      },

      requestPayment: async (options: Wx.RequestPaymentOption) => {
        const { timeStamp, nonceStr, paySign, signType } = options
        const payment_id = this.paymentsByPackage.get(options.package)
        if (
          !payment_id ||
          signType !== 'RSA' ||
          [timeStamp, nonceStr, paySign].some((v) => typeof v !== 'string')
        )
          throw { errMsg: 'parameter error' }
        if (this.cashierFailure) throw { errMsg: this.cashierFailure }
        await this.stack.post('/dev/pay', { payment_id })
      },

      requestMerchantTransfer: async (options: Wx.RequestMerchantTransferOption) => {
        if (options.mchId !== MERCHANT_ID || options.appId !== APP_ID) throw { errMsg: 'parameter error' }
        await this.stack.post('/dev/transfer/accept', { package_info: options.package })
      },

      requestSubscribeMessage: ({ tmplIds }: Wx.RequestSubscribeMessageOption) => {
        if (!this.tap) throw { errMsg: 'can only be invoked by user TAP gesture.' }
        return Object.fromEntries(tmplIds.map((id) => [id, this.subscriptionAnswer]))
      },

      shareFileMessage: ({ filePath, fileName = filePath }: Wx.ShareFileMessageOption) => {
        if (!this.tap) throw { errMsg: 'can only be invoked by user TAP gesture.' }
        if (!this.files.has(filePath)) throw { errMsg: 'file not found' }
        this.sentFiles.set(fileName, this.files.get(filePath)!)
      },
    }
  }

  private async request({ url, method, header, data, dataType = 'json' }: Wx.RequestOption) {
    const { origin, pathname } = new URL(url)
    if (origin !== this.stack.url) throw { errMsg: 'url not in domain list' }
    this.calls.push(pathname)
    if (this.unreachable && pathname.startsWith(this.unreachable)) throw { errMsg: 'timeout' }
    const response = await fetch(url, { method, headers: header, body: data as string | undefined })
    const text = await response.text()
    // The real cashier knows a payment by its package. The simulator's knows it by our id.
    const started = pathname === '/api/order/pay' && JSON.parse(text).data
    if (started) this.paymentsByPackage.set(started.params.package, started.payment_id)
    return {
      statusCode: response.status,
      header: Object.fromEntries(response.headers),
      data: dataType === 'json' ? JSON.parse(text) : text,
    }
  }

  /** With no callback, a call gives a promise. */
  private withCallbacks(name: string, run: (options: never) => unknown) {
    const answer = async (options: Callbacks) => {
      this.calls.push(name)
      const { tap } = this
      await new Promise(setImmediate)
      if (this.isClosed) return
      if (PRIVATE_APIS.includes(name)) await this.authorise(name)
      const result = await run(options as never)
      if (name === 'request' && this.tap === tap) this.tap = undefined
      return result
    }
    const unlessClosed = (tell: () => void) => this.isClosed || tell()
    return (options: Callbacks = {}) => {
      const outcome = new Promise<object>((succeed, fail) =>
        answer(options).then(
          (result) => unlessClosed(() => succeed({ ...(result as object), errMsg: `${name}:ok` })),
          (failure) =>
            unlessClosed(() => {
              // Anything else is a fault of the stand-in or the app, and must fail the test.
              if (!failure.errMsg) throw failure
              fail({ ...failure, errMsg: `${name}:fail ${failure.errMsg}` })
            }),
        ),
      )
      const { success, fail, complete } = options
      if (!success && !fail && !complete) return outcome
      void outcome.then(
        (result) => [success, complete].forEach((callback) => callback?.(result)),
        (failure) => [fail, complete].forEach((callback) => callback?.(failure)),
      )
    }
  }
}
