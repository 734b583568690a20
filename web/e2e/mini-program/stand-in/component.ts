// WeChat's custom components, of which a uni-app page is one: data, properties, slots, events and lifetimes.

import { type Element, render, type Tag } from './wxml'

type Data = Record<string, unknown>
type Method = (this: Data, ...input: unknown[]) => unknown

/** What a script passes to `Component`. */
export interface Definition {
  data?: Data
  properties: Record<string, { value?: unknown; observer?: Method }>
  observers?: Record<string, Method>
  methods: Record<string, Method>
  created?: Method
  lifetimes: Record<string, Method | undefined>
}

export interface Blueprint {
  definition: Definition
  template: (Tag | string)[]
  /** Null for one of WeChat's own tags. */
  find(tagName: string): Blueprint | null
}

/** What is on screen, with each component's content and slot put in place. */
export interface Shown {
  name: string
  attributes: Record<string, unknown>
  /** Whose template has it, and so whose methods handle its events. */
  owner: Component
  parent?: Shown
  children: (Shown | string)[]
}

const camelCase = (name: string) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase())

export class Component {
  /** The script's `this`. */
  readonly self: Data
  private readonly data: Data
  private elements: (Element | string)[] = []
  private readonly children = new Map<string, Component>()
  private state: 'new' | 'attached' | 'detached' = 'new'

  constructor(
    private readonly blueprint: Blueprint,
    /** The attributes of its tag or, for a page, its query. */
    private attributes: Data,
    owner?: Component,
  ) {
    const { data, properties, methods, created } = blueprint.definition
    const defaults = Object.entries(properties).map(([name, { value }]) => [name, value])
    this.data = { ...data, ...Object.fromEntries(defaults) }
    this.self = {
      ...methods,
      data: this.data,
      properties: this.data,
      setData: (changes: Data, done?: () => void) => this.setData(changes, done),
      triggerEvent: (type: string, detail: unknown) => owner?.handle(this.attributes, type, { detail }),
      selectAllComponents: () => [],
    }
    created?.call(this.self)
    this.receive(attributes)
  }

  attach(): void {
    const { attached, ready } = this.blueprint.definition.lifetimes
    attached?.call(this.self)
    this.state = 'attached'
    this.draw()
    setImmediate(() => this.state === 'attached' && ready?.call(this.self))
  }

  detach(): void {
    this.state = 'detached'
    for (const child of this.children.values()) child.detach()
    this.blueprint.definition.lifetimes.detached?.call(this.self)
  }

  call(method: string, ...input: unknown[]): void {
    ;(this.self[method] as Method | undefined)?.apply(this.self, input)
  }

  /** Runs what a tag of this template binds to the event. True if the event goes no further. */
  handle(attributes: Data, type: string, event: object): boolean {
    const method = attributes[`bind${type}`] ?? attributes[`bind:${type}`] ?? attributes[`catch${type}`]
    if (method && !this.self[String(method)]) throw new Error(`No method ${method} handles ${type}`)
    const target = { id: attributes.id ?? '', dataset: {} }
    if (method) this.call(String(method), { type, target, currentTarget: target, ...event })
    return `catch${type}` in attributes
  }

  show(parent?: Shown, slot: (parent?: Shown) => (Shown | string)[] = () => []): (Shown | string)[] {
    const place = (elements: (Element | string)[], parent?: Shown): (Shown | string)[] =>
      elements.flatMap((element) => {
        if (typeof element === 'string') return element
        if (element.name === 'slot') return slot(parent)
        const shown: Shown = { ...element, owner: this, parent, children: [] }
        const content = (within?: Shown) => place(element.children, within)
        shown.children = this.children.get(element.key)?.show(shown, content) ?? content(shown)
        return shown
      })
    return place(this.elements, parent)
  }

  private receive(attributes: Data): void {
    this.attributes = attributes
    const { properties, observers } = this.blueprint.definition
    for (const [written, value] of Object.entries(attributes)) {
      const name = camelCase(written)
      if (!properties[name] || JSON.stringify(value) === JSON.stringify(this.data[name])) continue
      this.data[name] = value
      observers?.[name]?.call(this.self, value)
      properties[name].observer?.call(this.self, value)
    }
  }

  /** A key is a path such as `a[0].b`. Only what JSON can hold reaches the view. */
  private setData(changes: Data, done?: () => void): void {
    for (const [path, value] of Object.entries(JSON.parse(JSON.stringify(changes)))) {
      const steps = path.match(/[^.[\]]+/g)!
      const last = steps.pop()!
      steps.reduce((within, step) => (within[step] ??= {}) as Data, this.data)[last] = value
    }
    if (this.state === 'attached') this.draw()
    if (done) setImmediate(done)
  }

  /** As in WeChat, a component that is given to a slot lives even while that slot is not shown. */
  private draw(): void {
    this.elements = render(this.blueprint.template, this.data)
    const flatten = (elements: (Element | string)[]): Element[] =>
      elements.flatMap((element) =>
        typeof element === 'string' ? [] : [element, ...flatten(element.children)],
      )
    const elements = flatten(this.elements)

    for (const [key, child] of this.children) {
      if (elements.some((element) => element.key === key)) continue
      this.children.delete(key)
      child.detach()
    }
    for (const { name, key, attributes } of elements) {
      const [known, blueprint] = [this.children.get(key), this.blueprint.find(name)]
      if (known) known.receive(attributes)
      else if (blueprint) {
        const child = new Component(blueprint, attributes, this)
        this.children.set(key, child)
        child.attach()
      }
    }
  }
}
