// The API client of both front ends. It needs nothing that a mini-program lacks.

import { type Language, type Phrase, pick } from './language'
import type { Body, GetPath, Got, ItemOf, ListPath, Posted, PostPath, Query } from './routes'

export interface Session {
  user_id: string
  token: string
  refresh_token?: string
  /** Set once a refresh has begun, so that a retry or another tab is not taken for a thief. */
  refresh_key?: string
}

export interface HttpRequest {
  method: 'GET' | 'POST'
  url: string
  headers: Record<string, string>
  body?: string
}

export interface HttpReply {
  status: number
  text: string
  /** The `Date` header. */
  date?: string | null
}

/** What differs between a browser and a mini-program. */
export interface Host {
  /** Rejects only if no reply came. */
  send(request: HttpRequest): Promise<HttpReply>
  publicUrl: string
  staffUrl: string
  language(): Language
  deviceId(): string
  /** Read from storage each time, since another tab may have refreshed it. */
  loadSession(): Session | null
  saveSession(session: Session | null): void
  wait?(milliseconds: number): Promise<void>
}

/** Its message is for a person, in their language. */
export class ApiError extends Error {
  constructor(
    readonly reason: string,
    message: string,
    /** If one input is at fault: its path in the request, and what to say under it. */
    readonly fault?: { field: string; detail: string },
  ) {
    super(message)
  }
}

/** For a read of something that may not exist, such as an application that was never made. */
export function nullIfMissing(error: unknown): null {
  if (error instanceof ApiError && error.reason === 'NOT_FOUND') return null
  throw error
}

const RETRY_DELAYS = [400, 1200, 3000]
const WORTH_RETRYING = ['UNREACHABLE', 'BUSY']

/** How long an act whose outcome is unknown guards against being done twice. */
const DOUBT_MS = 15 * 60_000
/** Doing these twice is harmless, and an old answer would leave someone at a locked door or in the dark. */
const ALWAYS_AFRESH: PostPath[] = [
  '/api/door/open',
  '/api/admin/door/open',
  '/api/admin/cleaning/claim',
  '/api/admin/resource/power',
]

export function randomId(): string {
  return Array.from({ length: 24 }, () => Math.floor(Math.random() * 36).toString(36)).join('')
}

export class Api {
  private readonly inFlight = new Map<string, Promise<unknown>>()
  /** The keys of acts that got no answer, by route and subject, whatever else is changed before the next try. */
  private readonly inDoubt = new Map<string, { key: string; until: number }>()
  private clockOffset = 0

  constructor(private readonly host: Host) {}

  /** The server's time in milliseconds. A phone's own clock can be wrong. */
  now(): number {
    return Date.now() + this.clockOffset
  }

  async get<P extends GetPath>(path: P, query: Query<P>): Promise<Got<P>> {
    return JSON.parse(await this.download(path, query)).data
  }

  /** Every page of a list that is known to be short. */
  async all<P extends ListPath>(path: P, query: Query<P>): Promise<ItemOf<P>[]> {
    const items: ItemOf<P>[] = []
    let cursor: string | null | undefined
    do {
      const page = JSON.parse(await this.download(path, { ...query, cursor })).data
      items.push(...page.items)
      cursor = page.next
    } while (cursor)
    return items
  }

  /** The body of a route that gives a file. */
  download<P extends GetPath>(path: P, query: Query<P>): Promise<string> {
    const given = Object.entries(query).filter(([, value]) => value != null && value !== '')
    const search = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join('&')
    return this.signed({ method: 'GET', url: this.urlOf(path) + (search && `?${search}`), headers: {} })
  }

  /** The same act, asked for again while it is under way, is one request. */
  post<P extends PostPath>(path: P, input: Body<P>): Promise<Posted<P>> {
    return this.once(`${path} ${JSON.stringify(input)}`, () => this.act(path, input as object)) as Promise<
      Posted<P>
    >
  }

  private once(name: string, run: () => Promise<unknown>): Promise<unknown> {
    const outcome = this.inFlight.get(name) ?? run().finally(() => this.inFlight.delete(name))
    this.inFlight.set(name, outcome)
    return outcome
  }

  private async act(path: PostPath, input: object): Promise<unknown> {
    const subject = `${path} ${Object.entries(input)
      .filter(([name]) => name.endsWith('_id'))
      .sort()
      .join()}`
    const earlier = this.inDoubt.get(subject)
    const key = earlier && this.now() < earlier.until ? earlier.key : randomId()
    try {
      const text = await this.signed(this.keyed(path, input, key))
      this.inDoubt.delete(subject)
      return JSON.parse(text).data
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      if (WORTH_RETRYING.includes(error.reason) && !ALWAYS_AFRESH.includes(path)) {
        this.inDoubt.set(subject, { key, until: this.now() + DOUBT_MS })
      }
      if (error.reason !== 'IDEMPOTENCY_KEY_REUSED') throw error
      this.inDoubt.delete(subject)
      const news: Phrase = [
        'Your last try did go through. Send this only if you want it as well.',
        '上一次提交其实已经成功。如确需再做一次，请重新提交。',
      ]
      throw new ApiError(error.reason, pick(news, this.host.language()))
    }
  }

  private keyed(path: PostPath, input: object, key: string): HttpRequest {
    const headers = { 'content-type': 'application/json', 'idempotency-key': key }
    return { method: 'POST', url: this.urlOf(path), headers, body: JSON.stringify(input) }
  }

  private urlOf(path: string): string {
    return (path.startsWith('/api/admin/') ? this.host.staffUrl : this.host.publicUrl) + path
  }

  private async signed(request: HttpRequest, mayRefresh = true): Promise<string> {
    const session = this.host.loadSession()
    const headers = session
      ? { ...request.headers, authorization: `Bearer ${session.token}` }
      : request.headers
    try {
      return await this.persist({ ...request, headers })
    } catch (error) {
      if (!session || !(error instanceof ApiError)) throw error
      if (error.reason === 'TOKEN_EXPIRED' && mayRefresh) {
        await this.once('refresh', () => this.refresh(session))
        return this.signed(request, false)
      }
      if (error.reason === 'SIGNED_OUT' || error.reason === 'NOT_SIGNED_IN') this.host.saveSession(null)
      throw error
    }
  }

  /** A refresh token works once, so whoever finds it replaced already leaves it alone. */
  private async refresh(expired: Session): Promise<void> {
    const stored = this.host.loadSession()
    if (stored?.token !== expired.token) return
    const { refresh_token, refresh_key = randomId() } = stored
    this.host.saveSession({ ...stored, refresh_key })
    const request = this.keyed(
      '/api/auth/refresh',
      { refresh_token, device_id: this.host.deviceId() },
      refresh_key,
    )
    try {
      this.host.saveSession(JSON.parse(await this.persist(request)).data)
    } catch (error) {
      if (error instanceof ApiError && !WORTH_RETRYING.includes(error.reason)) this.host.saveSession(null)
      throw error
    }
  }

  private async persist(request: HttpRequest): Promise<string> {
    for (const delay of RETRY_DELAYS) {
      try {
        return await this.exchange(request)
      } catch (error) {
        if (!(error instanceof ApiError && WORTH_RETRYING.includes(error.reason))) throw error
        await (this.host.wait?.(delay) ?? new Promise((resume) => setTimeout(resume, delay)))
      }
    }
    return this.exchange(request)
  }

  private async exchange(request: HttpRequest): Promise<string> {
    const language = this.host.language()
    const headers = { ...request.headers, 'accept-language': language }
    const reply = await this.host.send({ ...request, headers }).catch(() => null)
    if (reply?.date) this.followClock(Date.parse(reply.date))
    if (reply?.status === 200) return reply.text
    // The gateway's own errors have no envelope.
    if (reply && reply.status < 500 && reply.text.includes('"reason"')) {
      const { reason, msg, field, detail } = JSON.parse(reply.text)
      throw new ApiError(reason, msg, field ? { field, detail: detail ?? msg } : undefined)
    }
    const message = pick(['The server did not answer. Please try again.', '网络异常，请稍后重试。'], language)
    throw new ApiError('UNREACHABLE', message)
  }

  /** The header has whole seconds, so following every small difference would make countdowns stutter. */
  private followClock(serverTime: number): void {
    if (Math.abs(serverTime - this.now()) > 2000) this.clockOffset = serverTime - Date.now()
  }
}
