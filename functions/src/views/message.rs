use nightdesk_domain::language::Language;
use nightdesk_domain::messaging::notice::{Message, Notice};

use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct InboxMessage {
    message_id: Id,
    order_id: Option<Id>,
    notice: Notice,
    text: String,
    at: Timestamp,
    read: bool,
}

impl InboxMessage {
    pub fn of(message: Message, language: Language) -> Self {
        let Message { message_id, order_id, notice, at, read, .. } = message;
        Self { message_id, order_id, text: notice.text().into_language(language), notice, at, read }
    }
}
