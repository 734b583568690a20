use nightdesk_domain::venues::class_rules::ClassRules;

use crate::prelude::*;
use crate::workflows::classes::seats;
use crate::workflows::classes::views::ClassView;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/class/detail",
        Access::Public,
        "Read a class, with its rules and the spots that are taken. Personal training needs its trainee's token",
    )
    .with_capability(Capability::Tokens)
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct ClassDetail {
    #[serde(flatten)]
    class: ClassView,
    rules: ClassRules,
    spots_taken: Vec<u32>,
}

async fn read(tx: Tx, call: Call, input: ClassInput) -> Result<ClassDetail> {
    let mut class_seats = seats::class_seats(&tx, &input.class_id).await?;
    if class_seats.class.trainee_id.is_some() && class_seats.class.trainee_id != call.reader_id().await? {
        return Err(Refusal::not_found("class").into());
    }
    class_seats.catch_up(tx.now());
    let spots = call.app.store.all(&items::spots(&input.class_id), Span::default()).await?;
    Ok(ClassDetail {
        class: ClassView::of(&class_seats),
        rules: class_seats.class.rules,
        spots_taken: spots.iter().map(|spot| spot.number).collect(),
    })
}
