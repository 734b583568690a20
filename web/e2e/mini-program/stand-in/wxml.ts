// Reads and evaluates the part of WXML that uni-app writes. Any other directive is an error, and is not skipped.

export interface Tag {
  name: string
  attributes: Record<string, string>
  children: (Tag | string)[]
}

/** A tag with its bindings filled in. */
export interface Element {
  name: string
  /** The same from one rendering to the next, for as long as WeChat would keep the node. */
  key: string
  attributes: Record<string, unknown>
  children: (Element | string)[]
}

type Scope = Record<string, unknown>

const DIRECTIVES = ['wx:if', 'wx:elif', 'wx:else', 'wx:for', 'wx:for-item', 'wx:key']
const TOKEN = /<\/([\w-]+)>|<([\w-]+)((?:\s+[\w:-]+(?:="[^"]*")?)*)\s*(\/?)>|((?:\{\{.*?\}\}|[^<])+)/gsy

export function parse(source: string): (Tag | string)[] {
  const open: Tag[] = [{ name: '', attributes: {}, children: [] }]
  let read = 0
  for (const [token, closed, name, written = '', isEmpty, text] of source.matchAll(TOKEN)) {
    read += token.length
    if (text) open.at(-1)!.children.push(text)
    if (closed && open.pop()!.name !== closed) throw new Error(`</${closed}> closes nothing`)
    if (!name) continue
    const pairs = [...written.matchAll(/([\w:-]+)(?:="([^"]*)")?/g)].map(([, key, value]) => [
      key!,
      value ?? '',
    ])
    const unknown = pairs.find(([key]) => key!.startsWith('wx:') && !DIRECTIVES.includes(key!))
    if (unknown) throw new Error(`The stand-in lacks ${unknown[0]}`)
    const tag = { name, attributes: Object.fromEntries(pairs), children: [] }
    open.at(-1)!.children.push(tag)
    if (!isEmpty) open.push(tag)
  }
  if (read < source.length || open.length > 1) throw new Error(`Bad WXML at ${source.slice(read, read + 60)}`)
  return open[0]!.children
}

const compiled = new Map<string, (scope: Scope) => unknown>()

/** In WXML a missing name, or a member of one, is undefined. */
function evaluate(expression: string, scope: Scope): unknown {
  if (!compiled.has(expression)) {
    const forgiving = expression.replace(/'[^']*'|\.(?=[a-z_$])/gi, (part) => (part === '.' ? '?.' : part))
    compiled.set(expression, new Function('scope', `with (scope) return (${forgiving})`) as () => unknown)
  }
  return compiled.get(expression)!(new Proxy(scope, { has: () => true }))
}

function fillText(text: string, scope: Scope): string {
  return text.replace(/\{\{(.*?)\}\}/gs, (_, expression) => String(evaluate(expression, scope) ?? ''))
}

/** An attribute that is one binding keeps its type. */
function fill(text: string, scope: Scope): unknown {
  const only = /^\{\{((?:(?!\}\}).)*)\}\}$/s.exec(text)
  return only ? evaluate(only[1]!, scope) : fillText(text, scope)
}

export function render(tags: (Tag | string)[], scope: Scope, path = ''): (Element | string)[] {
  let isBranchTaken = false
  return tags.flatMap((tag, place) => {
    if (typeof tag === 'string') return fillText(tag, scope)
    const key = `${path}/${place}`
    if ('wx:for' in tag.attributes) return repeat(tag, scope, key)
    const { 'wx:if': first, 'wx:elif': next, 'wx:else': last } = tag.attributes
    if (first !== undefined) isBranchTaken = false
    if ((first ?? next ?? last) !== undefined) {
      if (isBranchTaken || (last === undefined && !fill((first ?? next)!, scope))) return []
      isBranchTaken = true
    }
    const children = render(tag.children, scope, key)
    if (tag.name === 'block') return children
    const attributes = Object.entries(tag.attributes).map(([name, text]) => [name, fill(text, scope)])
    return { name: tag.name, key, attributes: Object.fromEntries(attributes), children }
  })
}

function repeat(tag: Tag, scope: Scope, key: string): (Element | string)[] {
  const { 'wx:for': list, 'wx:for-item': name = 'item', 'wx:key': keyName, ...attributes } = tag.attributes
  return Array.from((fill(list!, scope) ?? []) as Scope[]).flatMap((item, index) =>
    render(
      [{ ...tag, attributes }],
      { ...scope, [name]: item, index },
      `${key}:${item?.[keyName!] ?? index}`,
    ),
  )
}
