interface ImportMetaEnv {
  readonly VITE_PUBLIC_API_URL?: string
  readonly VITE_STAFF_API_URL?: string
  readonly VITE_SOCKET_URL?: string
  readonly VITE_OFFICIAL_ACCOUNT_ID?: string
  readonly VITE_WECHAT_MERCHANT_ID?: string
}
