// A stack of its own for each test, with time standing at noon, and the people who use it.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'

import { type Browser, test as base, expect, type Page } from '@playwright/test'

export const PHONE = { width: 390, height: 844 }
export const DESKTOP = { width: 1280, height: 800 }

const web = resolve(import.meta.dirname, '..')
const binary = process.env.NIGHTDESK_BIN ?? resolve(web, '../target/debug/nightdesk')

export class Stack {
  readonly pageErrors: string[] = []

  constructor(
    readonly url: string,
    private readonly browser: Browser,
  ) {}

  async post(path: string, body: object, who?: { token: string }) {
    return this.call(path, { method: 'POST', body: JSON.stringify(body) }, who)
  }

  async get(path: string, query: Record<string, string> = {}, who?: { token: string }) {
    return this.call(`${path}?${new URLSearchParams(query)}`, {}, who)
  }

  login(name: string, more: object = {}) {
    return this.post('/dev/login', { name, ...more })
  }

  /** A browser of its own. Its time zone is not the venue's, so a time shown in the wrong one fails a test. */
  async open(
    client: 'app' | 'console',
    session: object | null,
    hash = '',
    viewport = client === 'app' ? PHONE : DESKTOP,
  ): Promise<Page> {
    const localStorage = session
      ? [{ name: `nightdesk.${client}.session`, value: JSON.stringify(session) }]
      : []
    const storageState = { cookies: [], origins: [{ origin: this.url, localStorage }] }
    const context = await this.browser.newContext({
      viewport,
      storageState,
      locale: 'en-GB',
      timezoneId: 'America/Denver',
    })
    const page = await context.newPage()
    page.on('pageerror', (error) => this.pageErrors.push(error.message))
    await page.goto(`${this.url}/${client}/${hash}`)
    return page
  }

  private async call(path: string, init: RequestInit, who?: { token: string }) {
    const response = await fetch(this.url + path, {
      ...init,
      headers: who ? { authorization: `Bearer ${who.token}` } : {},
    })
    const reply = await response.json()
    expect(reply.code, `${path}: ${reply.msg}`).toBe(0)
    return reply.data
  }
}

/** Confirms at the simulated cashier, which sends the page back to the app. */
export async function payAtCashier(page: Page) {
  await page.getByRole('button', { name: 'Confirm payment' }).click()
  await page.waitForURL(/\/app\//)
}

export const test = base.extend<{ stack: Stack }>({
  stack: async ({ browser }, use) => {
    const data = await mkdtemp(join(tmpdir(), 'nightdesk-'))
    const options = [
      '--port',
      '0',
      '--data',
      data,
      '--clock',
      '2027-01-06T12:00:00+08:00',
      '--web',
      join(web, 'dist'),
    ]
    const env = {
      ...process.env,
      AWS_ACCESS_KEY_ID: 'dummy',
      AWS_SECRET_ACCESS_KEY: 'dummy',
      AWS_EC2_METADATA_DISABLED: 'true',
    }
    const server = spawn(binary, ['dev', ...options], { env, stdio: ['ignore', 'pipe', 'ignore'] })
    const exited = once(server, 'exit')
    try {
      const failed = exited.then(() => Promise.reject(new Error(`${binary} did not start`)))
      const [ready] = await Promise.race([once(createInterface(server.stdout), 'line'), failed])
      const stack = new Stack(ready.replace('ready ', ''), browser)
      await use(stack)
      expect(stack.pageErrors).toEqual([])
      expect((await stack.get('/dev/audit')).violations).toEqual([])
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()))
      server.kill()
      await exited
      await rm(data, { recursive: true })
    }
  },
})

export { expect }
