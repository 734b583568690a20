use crate::prelude::*;
use crate::workflows::classes::rosters::CheckInCode;
use crate::workflows::classes::views::BookingView;
use crate::workflows::classes::{seats, timetable};

pub fn endpoint() -> Function {
    let summary = "Check a member in, from the roster or by their QR code";
    Endpoint::post("/api/admin/class/check-in", Access::Staff(Permission::Teach), summary).command(decide)
}

/// Give `user_id` or `code`.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    class_id: Id,
    user_id: Option<Id>,
    code: Option<Text<200>>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<BookingView> {
    let scope = timetable::managed(&tx, &call, &input.class_id).await?.scope();
    let has_shown_code = input.code.is_some();
    let user_id = match (input.user_id, input.code) {
        (Some(user_id), None) => user_id,
        (None, Some(code)) => CheckInCode::member_of(&call.app, &code).await?,
        _ => {
            return Err(Refusal::invalid(
                "user_id",
                phrase!("give this or `code`", "请选择会员或扫描签到码"),
            )
            .into());
        }
    };
    tx.require(items::booking(&input.class_id, &user_id)).await?;
    call.audit(&tx, Some(&scope), &input.class_id, None)?;
    seats::change(&tx, &input.class_id, &user_id, |seating| {
        if has_shown_code {
            seating.member.choose(&scope.merchant_id);
        }
        seating.check_in()
    })
    .await
}
