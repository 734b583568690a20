// The API client of both front ends. It needs nothing that a mini-program lacks.

import { type Language, pick } from './language'
import type { Body, GetPath, Got, ItemOf, ListPath, Posted, PostPath, Query } from './routes'

export interface Session {
  user_id: string
  token: string
  refresh_token?: string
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
  ) {
    super(message)
  }
}

const RETRY_DELAYS = [400, 1200, 3000]
const WORTH_RETRYING = ['UNREACHABLE', 'BUSY']

export function randomId(): string {
  return Array.from({ length: 24 }, () => Math.floor(Math.random() * 36).toString(36)).join('')
}

export class Api {
  private readonly inFlight = new Map<string, Promise<unknown>>()
  /** Acts whose outcome is unknown keep their key, so that trying again cannot do them twice. */
  private readonly openKeys = new Map<string, string>()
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
    const body = JSON.stringify(input)
    const act = `${path} ${body}`
    const outcome =
      this.inFlight.get(act) ?? this.act(act, path, body).finally(() => this.inFlight.delete(act))
    this.inFlight.set(act, outcome)
    return outcome as Promise<Posted<P>>
  }

  private async act(act: string, path: PostPath, body: string): Promise<unknown> {
    const key = this.openKeys.get(act) ?? randomId()
    this.openKeys.set(act, key)
    const headers = { 'content-type': 'application/json', 'idempotency-key': key }
    const request: HttpRequest = { method: 'POST', url: this.urlOf(path), headers, body }
    // A refusal is not stored under its key, so the key can stay until the act succeeds.
    const text = await (path === '/api/auth/refresh' ? this.persist(request) : this.signed(request))
    this.openKeys.delete(act)
    return JSON.parse(text).data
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
        await this.refresh(session)
        return this.signed(request, false)
      }
      if (error.reason === 'SIGNED_OUT' || error.reason === 'NOT_SIGNED_IN') this.host.saveSession(null)
      throw error
    }
  }

  /** A refresh token works once, so whoever finds it replaced already leaves it alone. */
  private async refresh(expired: Session): Promise<void> {
    if (this.host.loadSession()?.token !== expired.token) return
    const input = { refresh_token: expired.refresh_token ?? '', device_id: this.host.deviceId() }
    // Made from the token, so that two tabs which refresh at once send one key and are not taken for a thief.
    this.openKeys.set(`/api/auth/refresh ${JSON.stringify(input)}`, input.refresh_token.slice(-64))
    try {
      this.host.saveSession(await this.post('/api/auth/refresh', input))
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
      const { reason, msg } = JSON.parse(reply.text)
      throw new ApiError(reason, msg)
    }
    const message = pick(['The server did not answer. Please try again.', '网络异常，请稍后重试。'], language)
    throw new ApiError('UNREACHABLE', message)
  }

  /** The header has whole seconds, so following every small difference would make countdowns stutter. */
  private followClock(serverTime: number): void {
    if (Math.abs(serverTime - this.now()) > 2000) this.clockOffset = serverTime - Date.now()
  }
}
