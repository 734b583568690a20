// A phone with the built mini-program on it, used through what its pages show.

import { test as base, expect, type Stack } from '../stack'
import type { Shown } from './stand-in/component'
import { PRIVATE_APIS } from './stand-in/private-apis'
import { Runtime, splitUrl } from './stand-in/runtime'
import { MERCHANT_ID, Wechat } from './stand-in/wechat'

const SESSION_KEY = 'nightdesk.app.session'
/** WeChat's numbers for how the app was entered. */
const [FROM_RECENT, FROM_CODE] = [1089, 1047]

function textOf(node: Shown | string): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join(' ').replace(/\s+/g, ' ').trim()
}

function within(nodes: (Shown | string)[]): Shown[] {
  return nodes.flatMap((node) => (typeof node === 'string' ? [] : [node, ...within(node.children)]))
}

function launchAt(url: string) {
  const scene = url.includes('scene=') ? FROM_CODE : FROM_RECENT
  return { ...splitUrl(url), scene, referrerInfo: {} } as WechatMiniprogram.LaunchOptionsApp
}

export function eventually(check: () => unknown): Promise<void> {
  return expect(check).toPass({ intervals: [20], timeout: 20_000 })
}

export class Phone {
  readonly wechat: Wechat
  readonly runtime: Runtime
  /** What the user picks at WeChat's phone button, or how that fails. */
  phoneAnswer: { code: string } | { errMsg: string; errno?: number } = { errMsg: 'user deny' }
  private launch = launchAt('pages/home')

  constructor(stack: Stack) {
    this.wechat = new Wechat(stack)
    this.runtime = new Runtime({ publicUrl: stack.url, merchantId: MERCHANT_ID })
  }

  /** At a path such as `pages/order?orderId=…`. With a session, the user has been here before. */
  start(url: string, session?: object): void {
    if (session) this.wechat.storage.set(SESSION_KEY, JSON.stringify(session))
    this.launch = launchAt(url)
    this.runtime.start(this.wechat.api(this.runtime, this.launch), this.launch)
  }

  /** Leaves the app and comes back, by a code if there is one. Without one, WeChat repeats the last query. */
  comeBack(url?: string, startsOver = !!url): void {
    if (url) this.launch = launchAt(url)
    this.runtime.hide()
    this.runtime.show(this.launch, startsOver)
  }

  get session(): { user_id: string; token: string } | null {
    return JSON.parse((this.wechat.storage.get(SESSION_KEY) as string | undefined) ?? 'null')
  }

  get routes(): unknown[] {
    return this.runtime.pages.map(({ self }) => self.route)
  }

  get privateCalls(): string[] {
    return this.wechat.calls.filter((name) => [...PRIVATE_APIS, 'scanCode', 'login'].includes(name))
  }

  get text(): string {
    return this.runtime.pages.at(-1)!.show().map(textOf).join(' ')
  }

  /** The text of each element with that role. */
  withRole(role: string): string[] {
    return within(this.runtime.pages.at(-1)!.show())
      .filter(({ attributes }) => attributes.role === role)
      .map(textOf)
  }

  sees(text: string): Promise<void> {
    return eventually(() => expect(this.text).toContain(text))
  }

  stopsSeeing(text: string): Promise<void> {
    return eventually(() => expect(this.text).not.toContain(text))
  }

  /** Waits for a control that can be used. Of several, the last is on top. */
  async find(label: string | RegExp): Promise<Shown> {
    const isControl = ({ name, attributes }: Shown) =>
      ['button', 'input'].includes(name) || ('tabindex' in attributes && !!attributes.role)
    const isNamed = (name: string) => (typeof label === 'string' ? name === label : label.test(name))
    let found: Shown | undefined
    await eventually(() => {
      found = within(this.runtime.pages.at(-1)!.show())
        .filter((node) => isControl(node) && isNamed(String(node.attributes['aria-label'] || textOf(node))))
        .filter(({ attributes }) => !attributes['aria-disabled'] && !attributes['aria-busy'])
        .at(-1)
      expect(!!found, `"${label}" in: ${this.text}`).toBe(true)
    })
    return found!
  }

  async fill(label: string, value: string): Promise<void> {
    const { owner, attributes } = await this.find(label)
    owner.handle(attributes, 'input', { detail: { value } })
  }

  async tap(label: string | RegExp): Promise<void> {
    const control = await this.find(label)
    this.wechat.tap = Symbol()
    let node: Shown | undefined = control
    while (node && !node.owner.handle(node.attributes, 'tap', { detail: { x: 0, y: 0 } })) node = node.parent
    if (control.name === 'button') void this.open(control)
    // uni-app hands a tap to its handler from a timer.
    await new Promise((later) => setTimeout(later))
  }

  /** What a button's `open-type` does. */
  private async open({ owner, attributes }: Shown): Promise<void> {
    const type = attributes['open-type']
    if (type === 'agreePrivacyAuthorization') {
      this.wechat.agreeToGuide(attributes.id)
      owner.handle(attributes, 'agreeprivacyauthorization', { detail: { errMsg: `${type}:ok` } })
    }
    if (type === 'getPhoneNumber') {
      this.wechat.calls.push(type)
      const answer = await this.wechat.authorise(type).then(
        () => this.phoneAnswer,
        (failure: { errMsg: string }) => failure,
      )
      const errMsg = 'errMsg' in answer ? `${type}:fail ${answer.errMsg}` : `${type}:ok`
      owner.handle(attributes, 'getphonenumber', { detail: { ...answer, errMsg } })
    }
  }
}

export const test = base.extend<{ newPhone: () => Phone }>({
  newPhone: async ({ stack }, use) => {
    const phones: Phone[] = []
    await use(() => phones[phones.push(new Phone(stack)) - 1]!)
    for (const { wechat, runtime } of phones) {
      wechat.close()
      runtime.stop()
    }
    expect(phones.flatMap(({ runtime }) => runtime.errors)).toEqual([])
  },
})

export { expect }
