import appliance from 'lucide-static/icons/washing-machine.svg?raw'
import back from 'lucide-static/icons/chevron-left.svg?raw'
import calendar from 'lucide-static/icons/calendar-days.svg?raw'
import car from 'lucide-static/icons/car.svg?raw'
import card from 'lucide-static/icons/credit-card.svg?raw'
import chat from 'lucide-static/icons/message-circle.svg?raw'
import cleaning from 'lucide-static/icons/sparkles.svg?raw'
import close from 'lucide-static/icons/x.svg?raw'
import clothes from 'lucide-static/icons/shirt.svg?raw'
import coupon from 'lucide-static/icons/ticket.svg?raw'
import door from 'lucide-static/icons/door-open.svg?raw'
import drinks from 'lucide-static/icons/cup-soda.svg?raw'
import empty from 'lucide-static/icons/inbox.svg?raw'
import errand from 'lucide-static/icons/bike.svg?raw'
import failed from 'lucide-static/icons/circle-alert.svg?raw'
import gift from 'lucide-static/icons/gift.svg?raw'
import gym from 'lucide-static/icons/dumbbell.svg?raw'
import history from 'lucide-static/icons/clock.svg?raw'
import home from 'lucide-static/icons/house.svg?raw'
import inbox from 'lucide-static/icons/bell.svg?raw'
import link from 'lucide-static/icons/link.svg?raw'
import mall from 'lucide-static/icons/shopping-bag.svg?raw'
import me from 'lucide-static/icons/user.svg?raw'
import next from 'lucide-static/icons/chevron-right.svg?raw'
import orders from 'lucide-static/icons/receipt-text.svg?raw'
import parcel from 'lucide-static/icons/package.svg?raw'
import partners from 'lucide-static/icons/users.svg?raw'
import place from 'lucide-static/icons/map-pin.svg?raw'
import room from 'lucide-static/icons/mic-vocal.svg?raw'
import scan from 'lucide-static/icons/scan-line.svg?raw'
import service from 'lucide-static/icons/wrench.svg?raw'
import settings from 'lucide-static/icons/settings.svg?raw'
import shop from 'lucide-static/icons/store.svg?raw'
import star from 'lucide-static/icons/star.svg?raw'
import table from 'lucide-static/icons/circle-dot.svg?raw'
import verified from 'lucide-static/icons/shield-check.svg?raw'
import voucher from 'lucide-static/icons/ticket-check.svg?raw'
import wallet from 'lucide-static/icons/wallet.svg?raw'
import work from 'lucide-static/icons/briefcase.svg?raw'

export const ICONS = {
  appliance,
  back,
  calendar,
  car,
  card,
  chat,
  cleaning,
  close,
  clothes,
  coupon,
  door,
  drinks,
  empty,
  errand,
  failed,
  gift,
  gym,
  history,
  home,
  inbox,
  link,
  mall,
  me,
  next,
  orders,
  parcel,
  partners,
  place,
  room,
  scan,
  service,
  settings,
  shop,
  star,
  table,
  verified,
  voucher,
  wallet,
  work,
}

export type IconName = keyof typeof ICONS
