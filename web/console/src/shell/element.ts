import {
  ElAlert,
  ElButton,
  ElConfigProvider,
  ElDialog,
  ElDrawer,
  ElDropdown,
  ElEmpty,
  ElIcon,
  ElInput,
  ElMenu,
  ElResult,
  ElSelect,
  ElSkeleton,
  ElSteps,
  ElTag,
} from 'element-plus'
import type { App } from 'vue'

/** Only what templates use, so that the rest of Element Plus stays out of the download. */
export function element(app: App) {
  const used = [
    ElAlert,
    ElButton,
    ElConfigProvider,
    ElDialog,
    ElDrawer,
    ElDropdown,
    ElEmpty,
    ElIcon,
    ElInput,
    ElMenu,
    ElResult,
    ElSelect,
    ElSkeleton,
    ElSteps,
    ElTag,
  ]
  used.forEach((component) => app.use(component))
}
