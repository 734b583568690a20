// Runs the built package as WeChat does: its scripts in a realm with no browser or Node globals, and a stack of pages.

import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { compileFunction, createContext } from 'node:vm'

import { type Blueprint, Component, type Definition } from './component'
import { parse } from './wxml'

export const BUILT = join(import.meta.dirname, '../../../dist/mini-program')

const OWN_TAGS = ['view', 'button', 'image', 'input', 'textarea', 'slot']
const MOST_PAGES = 10

type Launch = WechatMiniprogram.LaunchOptionsApp
type App = Record<string, ((launch?: Launch) => void) | undefined>

const read = (file: string) => readFileSync(join(BUILT, file), 'utf8')

/** WeChat hands a page its query undecoded. */
export function splitUrl(url: string): { path: string; query: Record<string, string> } {
  const [path, search] = url.replace(/^\//, '').split('?')
  return { path: path!, query: Object.fromEntries(search?.split('&').map((pair) => pair.split('=')) ?? []) }
}

export class Runtime {
  readonly pages: Component[] = []
  /** What the scripts logged as an error. Vue does that with any that a template or a hook throws. */
  readonly errors: string[] = []
  readonly manifest = JSON.parse(read('app.json'))
  private readonly modules = new Map<string, object>()
  private readonly blueprints = new Map<string, Blueprint>()
  private readonly timers = new Set<NodeJS.Timeout>()
  private realm = {}
  private app?: App
  private defined?: Definition
  private isStopped = false

  /** The deployment takes the place of a module, as `scripts/configure-web` has it. */
  constructor(deployment: object) {
    this.modules.set('platform/deployment.js', { deployment })
  }

  start(wx: object, launch: Launch): void {
    const timer =
      (set: (run: () => void, delay?: number) => NodeJS.Timeout) => (run: () => void, delay?: number) => {
        if (this.isStopped) return 0
        const started = set(run, delay)
        this.timers.add(started)
        return Number(started)
      }
    const globals = {
      wx,
      global: {},
      console: { ...console, error: (...parts: unknown[]) => this.errors.push(parts.join(' ')) },
      setTimeout: timer(setTimeout),
      setInterval: timer(setInterval),
      clearTimeout,
      clearInterval,
      App: (app: App) => (this.app = app),
      Page: () => this.errors.push('The stand-in lacks Page, since uni-app makes pages with Component'),
      Component: (definition: Definition) => (this.defined = definition),
      getApp: () => this.app,
      getCurrentPages: () => this.pages.map(({ self }) => self),
    }
    this.realm = createContext(globals, { codeGeneration: { strings: false } })
    this.require('app.js')
    this.app!.onLaunch?.(launch)
    this.app!.onShow?.(launch)
    this.open(launch)
  }

  stop(): void {
    this.isStopped = true
    this.timers.forEach(clearTimeout)
  }

  hide(): void {
    this.pages.at(-1)!.call('onHide')
    this.app!.onHide?.()
  }

  /** Brought back by a code or a link, the app starts over at that page. */
  show(launch: Launch, startsOver: boolean): void {
    this.app!.onShow?.(launch)
    if (startsOver) this.open(launch, this.pages.length)
    else this.pages.at(-1)!.call('onShow')
  }

  /** Closes that many pages first. */
  open({ path, query }: Pick<Launch, 'path' | 'query'>, closing = 0): void {
    if (!this.manifest.pages.includes(path)) throw { errMsg: `page "${path}" is not found` }
    if (this.pages.length - closing >= MOST_PAGES) throw { errMsg: 'webview count limit exceed' }
    if (closing === 0) this.pages.at(-1)?.call('onHide')
    this.close(closing)
    const page = new Component(this.blueprint(path), query)
    Object.assign(page.self, { route: path, options: query })
    this.pages.push(page)
    page.attach()
    page.call('onLoad', query)
    page.call('onShow')
  }

  back(): void {
    if (this.pages.length === 1) throw { errMsg: 'cannot navigate back at first page' }
    this.close(1)
    this.pages.at(-1)!.call('onShow')
  }

  private close(count: number): void {
    for (const page of this.pages.splice(this.pages.length - count).reverse()) {
      page.call('onUnload')
      page.detach()
    }
  }

  private blueprint(path: string): Blueprint {
    const known = this.blueprints.get(path)
    if (known) return known
    const { usingComponents } = JSON.parse(read(`${path}.json`))
    this.require(`${path}.js`)
    const find = (tag: string) => {
      if (usingComponents[tag]) return this.blueprint(posix.join(path, '..', usingComponents[tag]))
      if (!OWN_TAGS.includes(tag)) throw new Error(`${path} uses <${tag}>, and does not declare it`)
      return null
    }
    const blueprint = { definition: this.defined!, template: parse(read(`${path}.wxml`)), find }
    this.blueprints.set(path, blueprint)
    return blueprint
  }

  private require(file: string): object {
    if (!this.modules.has(file)) {
      const exports = {}
      this.modules.set(file, exports)
      const run = compileFunction(read(file), ['exports', 'require'], {
        filename: file,
        parsingContext: this.realm,
      })
      run(exports, (other: string) => this.require(posix.join(file, '..', other)))
    }
    return this.modules.get(file)!
  }
}
