// A photo needs no camera permission, and works in WeChat's browser, where live video often does not.

import { t } from '@/core/language'

/** A whole photo is slow to search, and its noise hides the code. */
const LONGEST_SIDES = [800, 1600]

function takePhoto(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*' })
  input.setAttribute('capture', 'environment')
  return new Promise((taken) => {
    input.onchange = input.oncancel = () => taken(input.files?.[0])
    // Older browsers do not say that the camera was closed.
    setTimeout(() => taken(undefined), 60_000)
    input.click()
  })
}

function pixelsOf(image: ImageBitmap, longestSide: number): ImageData {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height))
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)]
  const canvas = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
  canvas.drawImage(image, 0, 0, width, height)
  return canvas.getImageData(0, 0, width, height)
}

export async function scanPhoto(): Promise<string | null> {
  const photo = await takePhoto()
  if (!photo) return null
  const [{ default: findCode }, image] = await Promise.all([import('jsqr'), createImageBitmap(photo)])
  for (const longestSide of LONGEST_SIDES) {
    const { data, width, height } = pixelsOf(image, longestSide)
    const code = findCode(data, width, height)
    if (code) return code.data
  }
  throw new Error(t('No code was found. Move closer and try again.', '未识别到二维码，请靠近后重试。'))
}
