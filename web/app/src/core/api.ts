import { language } from '@/core/language'
import { deviceId, loadSession, saveSession } from '@/core/session'
import { platform } from '@platform'
import { Api, ApiError, type HttpReply, type HttpRequest } from '@shared/api'

export const publicUrl = import.meta.env.VITE_PUBLIC_API_URL || platform.origin

async function send({ method, url, headers, body }: HttpRequest): Promise<HttpReply> {
  const reply = await uni.request({
    method,
    url,
    header: headers,
    data: body,
    dataType: 'text',
    timeout: 15_000,
  })
  return { status: reply.statusCode, text: String(reply.data), date: reply.header.date ?? reply.header.Date }
}

export const api = new Api({
  send,
  publicUrl,
  staffUrl: import.meta.env.VITE_STAFF_API_URL || publicUrl,
  language: () => language.value,
  deviceId,
  loadSession,
  saveSession,
})

/** For a thing that may not exist, such as an application that was never made. */
export function nullIfMissing(error: unknown): null {
  if (error instanceof ApiError && error.reason === 'NOT_FOUND') return null
  throw error
}
