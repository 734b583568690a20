import { t } from '@/core/language'
import { drawWithin, openCamera } from '@/platform/camera'

/** A whole photo is slow to search, and its noise hides the code. */
const LONGEST_SIDES = [800, 1600]

export async function scanPhoto(): Promise<string | null> {
  const photo = await openCamera()
  if (!photo) return null
  const [{ default: findCode }, image] = await Promise.all([import('jsqr'), createImageBitmap(photo)])
  for (const longestSide of LONGEST_SIDES) {
    const drawing = drawWithin(image, longestSide)
    const { width, height } = drawing.canvas
    const code = findCode(drawing.getImageData(0, 0, width, height).data, width, height)
    if (code) return code.data
  }
  throw new Error(t('No code was found. Move closer and try again.', '未识别到二维码，请靠近后重试。'))
}
