use nightdesk_domain::devices::drivers::Driver;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::devices::vendor_accounts;

pub fn endpoint() -> Function {
    let summary = "Delete the credentials of a vendor's account that no device uses";
    Endpoint::post("/api/admin/device/unlink-account", Access::Staff(Permission::Own), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Id,
    driver: Driver,
}

async fn decide(tx: Tx, call: Call, Input { merchant_id, driver }: Input) -> Result<Empty> {
    let scope = scopes::merchant(&tx, &call, &merchant_id).await?;
    let mut account = vendor_accounts::linked(&tx, &merchant_id, driver).await?;
    if let count @ 1.. = account.device_count {
        let cause = phrase!(
            "Devices still use this account: {count}. Remove them, and wait for their codes to be taken off any locks.",
            "还有 {count} 个设备在使用该账号。请先移除，并等待门锁中的密码清除完毕。"
        );
        return Err(Reason::WrongState.saying(cause).into());
    }
    vendor_accounts::set_problem(&tx, &mut account, None).await?;
    tx.delete(items::vendor_account(&merchant_id, driver));
    call.audit(&tx, Some(&scope), &merchant_id, None)?;
    Ok(Empty {})
}
