use nightdesk_domain::accounts::review::{Review, Verdict};
use nightdesk_domain::games::{Screening, UserContent, Words};

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "List players' text: what waits, oldest first, or else what was decided or said in a game, newest first";
    Endpoint::get("/api/admin/text/list", Access::Staff(Permission::Administer), summary).query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// `pending` if left out.
    verdict: Option<Verdict>,
    /// All of a game's messages, whatever their verdict: for looking into a report.
    game_id: Option<Id>,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct TextToReview {
    user_id: Id,
    writing_id: Id,
    revision: Id,
    words: Words,
    /// What others see now. It can be an earlier revision.
    shown: Option<Words>,
    screening: Screening,
    review: Review,
}

async fn read(_: Tx, call: Call, input: Input) -> Result<Paged<TextToReview>> {
    let verdict = input.verdict.unwrap_or(Verdict::Pending);
    let (list, newest_first) = match &input.game_id {
        Some(game_id) => (items::game_messages(game_id), true),
        None => (items::contents(verdict), verdict != Verdict::Pending),
    };
    let mut page =
        call.app.store.page(&list, &Span { newest_first, ..page_span(input.cursor, input.limit)? }).await?;
    page.items.retain(|content| input.game_id.is_some() || content.review.verdict == verdict);
    Ok(Paged::of(page, |content| {
        let shown = content.shown().cloned();
        let UserContent { user_id, revision, words, screening, review, .. } = content;
        TextToReview { user_id, writing_id: words.writing_id(), revision, words, shown, screening, review }
    }))
}
