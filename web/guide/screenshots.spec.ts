// Follows the owner's guide in each language, and takes its screenshots. Run it with `make screenshots`.

import type { Page } from '@playwright/test'

import { fact, tap } from '../e2e/app-steps'
import { ADMINISTRATOR, button, choose, dialog, field, goTo, openAs, row, submit } from '../e2e/console-ui'
import { expect, type Stack, test } from '../e2e/stack'
import { type Language, pick } from '../shared/language'
import { Camera } from './camera'

class Walkthrough {
  private readonly camera: Camera
  private readonly merchant: string
  private readonly venue: string
  private readonly room: string

  constructor(
    private readonly stack: Stack,
    private readonly language: Language,
  ) {
    this.camera = new Camera((name) => `guide/${name}.${language}`)
    this.merchant = this.t('Moonlight Ltd', '月光娱乐')
    this.venue = this.t('Moonlight KTV', '月光 KTV')
    this.room = this.t('Room 201', '包厢 201')
  }

  async signIn(): Promise<Page> {
    return this.translated(await openAs(this.stack, this.t('Olive', '林老板'), ADMINISTRATOR, '/merchants'))
  }

  async addMerchant(page: Page) {
    const add = this.t('Add a merchant', '添加商户')
    await button(page, add).click()
    await field(dialog(page), this.t('Name', '商户名称')).fill(this.merchant)
    await choose(
      page,
      this.t('Does the operator itself own this merchant?', '该商户是否为平台运营方自有？'),
      this.t('Yes: the operator collects', '是，由运营方统一收款'),
    )
    await this.camera.save(page, 'merchant', 480)
    await submit(page, add)
    await expect(row(page, this.merchant)).toBeVisible()
  }

  async createVenue(page: Page) {
    await goTo(page, '/set-up')
    await expect(field(page, this.t('Venue name', '门店名称'))).toBeVisible()
    await this.choosePlace(page, this.merchant)
    await field(page, this.t('Venue name', '门店名称')).fill(this.venue)
    await field(page, this.t('Address', '地址')).fill(this.t('8 Moon Road, Shanghai', '上海市月光路 8 号'))
    await field(page, this.t('Position, for nearby search', '坐标（用于附近搜索）')).fill('121.4737, 31.2304')
    await this.camera.save(page, 'venue', 720)
    await button(page, this.t('Create the venue', '创建门店')).click()
  }

  async setHoursAndPrices(page: Page) {
    await expect(field(page, this.t('To', '结束'))).toHaveValue('24:00')
    await this.next(page, 3)
    await field(page, this.t('Base price per hour', '基础每小时价格')).fill('50')
    await field(page, this.t('Per hour', '每小时')).fill('100')
    await expect(page.getByRole('region', { name: this.t('Preview', '价格预览') })).toContainText('→ ¥200.00')
    await this.camera.save(page, 'prices', 760)
    await this.next(page, 4)
  }

  async addRooms(page: Page) {
    await button(page, this.t('Add several', '批量添加')).click()
    await submit(page, this.t('Add 3', '添加 3 个'), {
      [this.t('Name before the number', '名称前缀')]: this.t('Room', '包厢'),
      [this.t('First number', '起始编号')]: '201',
      [this.t('How many', '数量')]: '3',
    })
    await expect(row(page, this.room)).toBeVisible()
    await this.next(page, 5)
  }

  async pairAndTestDevices(page: Page) {
    const { ttlock, tuya } = (await this.stack.get('/dev/vendors')).vendors
    await button(page, this.t('TTLock and Tuya', '通通锁/涂鸦')).click()
    const { client_id, secret, username, password } = ttlock.credentials
    await this.link(page, this.t('Link TTLock', '绑定通通锁'), {
      client_id,
      client_secret: secret,
      [this.t('App account', 'App 账号')]: username,
      [this.t('App password', 'App 密码')]: password,
    })
    const project = { 'Access ID': tuya.credentials.client_id, 'Access Secret': tuya.credentials.secret }
    await this.link(page, this.t('Link Tuya', '绑定涂鸦'), project)
    await expect(row(page, '201 总闸')).toBeVisible()
    await page.getByRole('button', { name: /^(Add|添加) \d/ }).click()

    const test = this.t('Test', '测试')
    for (const name of ['201 门锁', '201 总闸']) {
      const device = row(page, name).filter({ has: button(page, test) })
      await button(device, test).click()
      await expect(device).toContainText(this.t('Passed', '通过'))
    }
    await this.camera.save(page, 'devices', 700)
    await this.next(page, 6)
  }

  /** Gives the address in the first room's code. */
  async showQrCodes(page: Page): Promise<URL> {
    const code = page.getByRole('figure').filter({ hasText: this.room }).getByRole('img')
    const address = new URL((await code.getAttribute('aria-label')) ?? '')
    await this.camera.save(page, 'qr-codes', 640)
    await this.next(page, 7)
    return address
  }

  async inviteManager(page: Page) {
    const invite = this.t('Invite someone', '邀请员工')
    await button(page, invite).click()
    await choose(page, this.t('Role', '角色'), `${this.t('Manager', '店长')} · ${this.venue}`)
    await submit(page, invite)
    await expect(field(page, this.t('Invitation link', '邀请链接'))).toBeVisible()
    await dialog(page)
      .getByRole('button', { name: this.t('Close', '关闭') })
      .click()
    await this.next(page, 8)
    await button(page, this.t('Finish', '完成')).click()
    await expect(page.getByRole('article', { name: this.room })).toBeVisible()
  }

  async showAlerts(page: Page) {
    await goTo(page, '/alerts')
    await button(page, this.t('Set the address', '设置通知地址')).click()
    await field(page, this.t('Webhook address', 'Webhook 地址')).fill(
      'https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=…',
    )
    await this.camera.save(page, 'alerts', 480)
    await page.reload()
  }

  async bookPayAndEnter(qrCode: URL) {
    const customer = await this.stack.login(this.t('Mei', '小美'))
    const phone = await this.stack.open('app', customer, '', { width: 390, height: 720 })
    await this.translated(phone)
    await phone.goto(qrCode.href)

    const reserve = this.t('Reserve', '预订')
    await tap(phone, reserve)
    await phone.getByRole('radio', { name: this.t('2 h', '2小时'), exact: true }).click()
    await phone.getByRole('radio', { name: /^20:00/ }).click()
    await expect(button(fact(phone, this.room), reserve)).toBeVisible()
    const booking = await this.camera.take(phone)
    await tap(fact(phone, this.room), reserve)

    const pay = this.t('Pay ¥200.00', '微信支付 ¥200.00')
    await expect(button(phone, pay)).toBeEnabled()
    const paying = await this.camera.take(phone)
    await tap(phone, pay)
    await tap(phone, 'Confirm payment')
    await expect(phone.getByText(this.t('Reserved', '已预订'), { exact: true })).toBeVisible()

    await this.stack.post('/dev/clock/advance', { to: '2027-01-06T20:00:00+08:00' })
    await expect(phone.getByRole('timer')).toContainText(this.t('Time left', '剩余时间'))
    await tap(phone, this.t('Open the door', '开门'))
    await expect(phone.getByText(this.t('The door is open. Come in.', '门已打开，请进。'))).toBeVisible()
    const entering = await this.camera.take(phone)

    await phone.goto('about:blank')
    await this.camera.saveInRow(phone, 'customer', [booking, paying, entering], 660)
    await phone.close()
  }

  async showVisitAndMoney(page: Page) {
    await goTo(page, '/floor')
    await page.reload()
    await expect(page.getByRole('article', { name: this.room })).toContainText(this.t('Mei', '小美'))
    await this.camera.save(page, 'floor', 480)

    await this.stack.post('/dev/clock/advance', { to: '2027-01-06T22:45:00+08:00' })
    await goTo(page, '/reports')
    await page.reload()
    await this.choosePlace(page, this.venue)
    await expect(page.getByRole('main')).toContainText('¥200')
    await this.camera.save(page, 'reports', 640)
  }

  private t(en: string, zh: string): string {
    return pick([en, zh], this.language)
  }

  /** The console and the app both read this key. */
  private async translated(page: Page): Promise<Page> {
    await page.evaluate((language) => localStorage.setItem('nightdesk.language', language), this.language)
    await page.reload()
    return page
  }

  private choosePlace(page: Page, name: string) {
    return choose(page, this.t('Place', '范围'), name)
  }

  private async next(page: Page, step: number) {
    await button(page, this.t('Next', '下一步')).click()
    await expect(page.getByRole('heading', { name: new RegExp(`^${step}\\. `) })).toBeVisible()
  }

  private async link(page: Page, label: string, values: Record<string, string>) {
    await button(page, label).click()
    await submit(page, label, values)
  }
}

for (const language of ['en', 'zh'] as const) {
  test(`the owner's guide (${language})`, async ({ stack }) => {
    const guide = new Walkthrough(stack, language)
    const page = await guide.signIn()
    await guide.addMerchant(page)
    await guide.createVenue(page)
    await guide.setHoursAndPrices(page)
    await guide.addRooms(page)
    await guide.pairAndTestDevices(page)
    const qrCode = await guide.showQrCodes(page)
    await guide.inviteManager(page)
    await guide.showAlerts(page)
    await guide.bookPayAndEnter(qrCode)
    await guide.showVisitAndMoney(page)
  })
}
