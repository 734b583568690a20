"""Signing in, staff roles and merchants."""

from .party import REASON, unique, unique_phone


def visit(tour):
    customers(tour)
    staff(tour)
    merchants(tour)


def customers(tour):
    tour.sign_in("/api/auth/app", code=unique())
    tour.sign_in("/api/auth/official-account", code=unique())
    phone = unique_phone()
    tour.stranger("/api/auth/sms-code", phone=phone)
    user = tour.sign_in("/api/auth/phone", phone=phone, code=tour.sms_code(phone))
    wechat = unique()
    user("/api/auth/link", platform="mini_program", code=wechat)
    grant = {"role": "merchant_owner", "merchant_id": tour.merchant_id}
    user(
        "/api/admin/auth/accept", invitation=tour.owner("/api/admin/staff/invite", grant=grant)["invitation"]
    )
    account = {"username": unique(), "password": "a long password"}
    user("/api/admin/auth/set-password", **account, platform="mini_program", code=wechat)
    user("/api/wallet/refund", preview=True)
    user("/api/user/deletion")
    user("/api/user/update", name="李娜", language="zh")
    user("/api/user/profile")
    user("/api/auth/devices")
    tour.stranger("/api/auth/refresh", device_id="phone", refresh_token=user.refresh_token)
    tour.customer()("/api/auth/sign-out", device_id="phone")
    tour.customer()("/api/user/delete")


def staff(tour):
    owner, venue_id = tour.owner, tour.open_venue("ktv")
    grant = {"role": "venue_manager", "venue_id": venue_id}
    account = {"username": unique(), "password": "a long password"}
    tour.staff(grant, **account)
    manager = tour.sign_in("/api/admin/auth/login", **account)
    manager("/api/admin/staff/scopes")
    manager("/api/admin/auth/change-password", password=account["password"], new_password="a longer password")

    newcomer = tour.customer()
    newcomer("/api/admin/auth/accept", invitation=owner("/api/admin/staff/invite", grant=grant)["invitation"])
    unused = owner("/api/admin/staff/invite", grant=grant)["invitation_id"]
    owner("/api/admin/staff/invitations", venue_id=venue_id)
    owner("/api/admin/staff/revoke-invitation", invitation_id=unused)
    owner("/api/admin/staff/list", venue_id=venue_id)
    owner("/api/admin/staff/sign-out", user_id=newcomer.user_id, reason=REASON)
    owner("/api/admin/staff/revoke-role", user_id=newcomer.user_id, grant=grant, reason=REASON)


def merchants(tour):
    admin, applicant = tour.admin, tour.customer()
    contact = {"contact_name": "王芳", "contact_phone": "13800138000"}
    applicant("/api/merchant/apply", name="新店", licence_number="91310000", **contact)
    applicant("/api/merchant/application")
    admin("/api/admin/merchant/applications")
    admin("/api/admin/merchant/review", user_id=applicant.user_id, approve=True, reason=REASON)
    admin("/api/admin/merchant/list")
    tour.stranger("/api/merchant/list")
    admin("/api/admin/merchant/set-commission", merchant_id=tour.merchant_id, commission="0.1", reason=REASON)

    # This merchant has no venue, so no case, so nothing is ever posted to its webhook.
    idle = {"merchant_id": admin("/api/admin/merchant/create", name="空店")["merchant_id"]}
    admin("/api/admin/webhook/set", **idle, url="https://example.com/hook", format="wecom")
    admin("/api/admin/webhook/detail", **idle)
    admin("/api/admin/webhook/remove", **idle)
