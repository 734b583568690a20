// The browser's camera. A file input needs no permission, and works in WeChat's browser, where live video often does not.

import type { Photo } from '@/platform/platform'

/** A phone's own photos can be larger than the API takes. */
const LONGEST_SIDE = 1600

export function openCamera(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*' })
  input.setAttribute('capture', 'environment')
  return new Promise((taken) => {
    input.onchange = input.oncancel = () => taken(input.files?.[0])
    // Older browsers do not say that the camera was closed.
    setTimeout(() => taken(undefined), 60_000)
    input.click()
  })
}

export function drawWithin(image: ImageBitmap, longestSide: number): CanvasRenderingContext2D {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height))
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)]
  const drawing = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
  drawing.drawImage(image, 0, 0, width, height)
  return drawing
}

export async function takePhoto(): Promise<Photo | null> {
  const file = await openCamera()
  if (!file) return null
  const { canvas } = drawWithin(await createImageBitmap(file), LONGEST_SIDE)
  const url = canvas.toDataURL('image/jpeg', 0.8)
  const bytes = Uint8Array.from(atob(url.split(',')[1]!), (char) => char.charCodeAt(0))
  return { url, data: bytes.buffer, mediaType: 'image/jpeg' }
}
