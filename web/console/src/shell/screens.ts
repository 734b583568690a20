// Every screen, with the permission that it needs and the kind of place that it is about.

import { Bell, Calendar, Goods, Money, OfficeBuilding, Service, Setting, User } from '@element-plus/icons-vue'
import type { Phrase } from '@shared/language'
import type { Component } from 'vue'

import { can, type Permission } from '@/core/access'
import type { Level } from '@/core/place'

export interface Screen {
  path: string
  title: Phrase
  permission?: Permission
  level?: Level
  view: () => Promise<Component>
}

interface MenuGroup {
  title: Phrase
  icon: Component
  screens: Screen[]
}

function screen(
  path: string,
  title: Phrase,
  view: Screen['view'],
  permission?: Permission,
  level?: Level,
): Screen {
  return { path, title, view, permission, level }
}

// prettier-ignore
const MENU: MenuGroup[] = [
  { title: ['Today', '今日'], icon: Bell, screens: [
    screen('/floor', ['Live floor', '实时房态'], () => import('@/visits/FloorScreen.vue'), 'manage', 'venue'),
    screen('/timeline', ['Timeline', '预订时间轴'], () => import('@/visits/TimelineScreen.vue'), 'manage', 'venue'),
    screen('/cases', ['Cases', '待办事件'], () => import('@/cases/CasesScreen.vue'), 'manage', 'any'),
    screen('/orders', ['Orders', '订单'], () => import('@/orders/OrdersScreen.vue'), 'manage', 'venue'),
    screen('/cleaning', ['Cleaning', '保洁'], () => import('@/venues/CleaningScreen.vue'), 'clean', 'venue'),
  ] },
  { title: ['Venue', '门店'], icon: OfficeBuilding, screens: [
    screen('/resources', ['Rooms and tables', '包厢与球桌'], () => import('@/venues/ResourcesScreen.vue'), 'manage', 'venue'),
    screen('/prices', ['Prices', '价格'], () => import('@/venues/PricesScreen.vue'), 'manage', 'venue'),
    screen('/venue', ['Details and hours', '资料与营业时间'], () => import('@/venues/DetailsScreen.vue'), 'manage', 'venue'),
    screen('/policy', ['Policy', '经营规则'], () => import('@/venues/PolicyScreen.vue'), 'manage', 'venue'),
    screen('/devices', ['Devices', '设备'], () => import('@/devices/DevicesScreen.vue'), 'manage', 'venue'),
    screen('/qr-codes', ['QR codes', '二维码'], () => import('@/venues/QrCodesScreen.vue'), 'manage', 'venue'),
    screen('/announcements', ['Announcements', '公告'], () => import('@/messaging/AnnouncementsScreen.vue'), 'manage', 'venue'),
    screen('/set-up', ['New venue', '开新店'], () => import('@/venues/SetUpScreen.vue'), 'own', 'merchant'),
  ] },
  { title: ['Classes', '课程'], icon: Calendar, screens: [
    screen('/timetable', ['Timetable', '课表'], () => import('@/classes/TimetableScreen.vue'), 'teach', 'venue'),
    screen('/series', ['Weekly series', '每周排课'], () => import('@/classes/SeriesScreen.vue'), 'manage', 'venue'),
    screen('/coaches', ['Coaches', '教练'], () => import('@/classes/CoachesScreen.vue'), 'teach', 'venue'),
    screen('/passes', ['Passes and members', '次卡与会员'], () => import('@/classes/PassesScreen.vue'), 'manage', 'venue'),
  ] },
  { title: ['Home services', '上门服务'], icon: Service, screens: [
    screen('/dispatch', ['Dispatch board', '派单看板'], () => import('@/home-services/DispatchScreen.vue'), 'own', 'merchant'),
    screen('/workers', ['Workers', '服务人员'], () => import('@/home-services/WorkersScreen.vue'), 'own', 'owner'),
    screen('/plans', ['Plans', '服务排期'], () => import('@/home-services/PlansScreen.vue'), 'own', 'merchant'),
    screen('/service-categories', ['Service categories', '服务类目'], () => import('@/home-services/CategoriesScreen.vue'), 'own'),
  ] },
  { title: ['Mall', '商城'], icon: Goods, screens: [
    screen('/shop-orders', ['Orders and after-sales', '订单与售后'], () => import('@/mall/ShopOrdersScreen.vue'), 'own', 'merchant'),
    screen('/products', ['Products', '商品'], () => import('@/mall/ProductsScreen.vue'), 'own', 'merchant'),
    screen('/shops', ['Shops and stock', '店铺与库存'], () => import('@/mall/ShopsScreen.vue'), 'own', 'merchant'),
    screen('/product-categories', ['Product categories', '商品类目'], () => import('@/mall/CategoriesScreen.vue'), 'own'),
  ] },
  { title: ['Customers', '顾客'], icon: User, screens: [
    screen('/customers', ['Customer list', '顾客列表'], () => import('@/accounts/CustomersScreen.vue'), 'manage', 'any'),
    screen('/messages', ['Messages', '顾客留言'], () => import('@/messaging/ThreadsScreen.vue'), 'manage', 'any'),
    screen('/complaints', ['Complaints', '投诉与举报'], () => import('@/cases/ComplaintsScreen.vue'), 'manage', 'any'),
    screen('/coupons', ['Coupons', '优惠券'], () => import('@/orders/CouponsScreen.vue'), 'own', 'owner'),
  ] },
  { title: ['Money', '财务'], icon: Money, screens: [
    screen('/reports', ['Reports', '经营报表'], () => import('@/money/ReportsScreen.vue'), 'manage', 'any'),
    screen('/ledger', ['Ledger', '账本'], () => import('@/money/LedgerScreen.vue'), 'own', 'owner'),
    screen('/statements', ['Statements', '结算单'], () => import('@/money/StatementsScreen.vue'), 'own', 'owner'),
    screen('/reconciliation', ['Reconciliation', '对账'], () => import('@/money/ReconciliationScreen.vue'), 'administer'),
    screen('/invoices', ['Invoices', '发票'], () => import('@/money/InvoicesScreen.vue'), 'manage', 'any'),
    screen('/exports', ['Exports', '导出'], () => import('@/money/ExportsScreen.vue'), 'manage', 'any'),
  ] },
  { title: ['Administration', '管理'], icon: Setting, screens: [
    screen('/staff', ['Staff', '员工'], () => import('@/accounts/StaffScreen.vue'), 'manage', 'any'),
    screen('/alerts', ['Alerts', '事件通知'], () => import('@/messaging/AlertsScreen.vue'), 'own', 'owner'),
    screen('/audit', ['Audit log', '操作日志'], () => import('@/accounts/AuditScreen.vue'), 'manage', 'any'),
    screen('/reviews', ['Review queues', '审核'], () => import('@/administration/ReviewsScreen.vue'), 'administer'),
    screen('/merchants', ['Merchants', '商户'], () => import('@/accounts/MerchantsScreen.vue'), 'administer'),
    screen('/affiliates', ['Affiliate links', '推广链接'], () => import('@/loyalty/AffiliatesScreen.vue'), 'administer'),
    screen('/settings', ['Platform settings', '平台设置'], () => import('@/administration/SettingsScreen.vue'), 'administer'),
  ] },
]

// prettier-ignore
export const SCREENS: Screen[] = [
  ...MENU.flatMap((group) => group.screens),
  screen('/orders/:orderId', ['Order', '订单详情'], () => import('@/orders/OrderScreen.vue'), 'manage'),
  screen('/jobs/:orderId', ['Job', '服务单详情'], () => import('@/home-services/JobScreen.vue'), 'own'),
  screen('/shop-orders/:orderId/:shopId', ['Shop order', '商城订单详情'], () => import('@/mall/ShopOrderScreen.vue'), 'own'),
  screen('/customers/:userId', ['Customer', '顾客详情'], () => import('@/accounts/CustomerScreen.vue'), 'manage'),
  screen('/inbox', ['Notifications', '通知'], () => import('@/messaging/InboxScreen.vue')),
  screen('/account', ['My account', '我的账号'], () => import('@/accounts/AccountScreen.vue')),
]

export const mayOpen = ({ permission }: Screen) => !permission || can(permission)

export function ownMenu(): MenuGroup[] {
  const groups = MENU.map((group) => ({ ...group, screens: group.screens.filter(mayOpen) }))
  return groups.filter((group) => group.screens.length > 0)
}
