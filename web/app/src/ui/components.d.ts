// The `easycom` rule in pages.json gives every template these without an import.

export {}

declare module 'vue' {
  interface GlobalComponents {
    UiBubble: typeof import('./UiBubble.vue').default
    UiButton: typeof import('./UiButton.vue').default
    UiChoices: typeof import('./UiChoices.vue').default
    UiComposer: typeof import('./UiComposer.vue').default
    UiFact: typeof import('./UiFact.vue').default
    UiField: typeof import('./UiField.vue').default
    UiIcon: typeof import('./UiIcon.vue').default
    UiPhoto: typeof import('./UiPhoto.vue').default
    UiPhotos: typeof import('./UiPhotos.vue').default
    UiQrCode: typeof import('./UiQrCode.vue').default
    UiRow: typeof import('./UiRow.vue').default
    UiScreen: typeof import('./UiScreen.vue').default
    UiShare: typeof import('./UiShare.vue').default
    UiSheet: typeof import('./UiSheet.vue').default
    UiState: typeof import('./UiState.vue').default
    UiStepper: typeof import('./UiStepper.vue').default
    UiSwitch: typeof import('./UiSwitch.vue').default
    UiTag: typeof import('./UiTag.vue').default
  }
}
