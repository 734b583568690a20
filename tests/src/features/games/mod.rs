//! Playing partners: profiles, friends, games and their shares.

mod blocks;
mod playing;
mod real_names;
mod shares;
mod suggestions;
mod text;

use crate::harness::*;

/// Verified and findable in Shanghai, with text that no one has reviewed.
async fn player(world: &World, name: &str, profile: Value) -> Caller {
    let caller = world.customer(name).await;
    save(&caller, name, profile).await.ok();
    caller
}

async fn save(caller: &Caller, nickname: &str, changes: Value) -> Reply {
    let profile = json!({"nickname": nickname, "city": "上海", "is_findable": true});
    caller.post("/api/partner/save", merged(profile, changes)).await
}

async fn players<const N: usize>(world: &World, names: [&str; N]) -> [Caller; N] {
    let mut callers = Vec::new();
    for name in names {
        callers.push(player(world, name, json!({})).await);
    }
    callers.try_into().ok().unwrap()
}

fn merged(mut input: Value, changes: Value) -> Value {
    input.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    input
}

fn named(player: &Caller) -> Value {
    json!({"player_id": player.user_id})
}

async fn waiting_text(world: &World) -> Vec<Value> {
    world.admin.get("/api/admin/text/list", json!({})).await.ok()["items"].as_array().unwrap().clone()
}

async fn review(world: &World, item: &Value, approve: bool) -> Reply {
    let verdict = json!({"user_id": item["user_id"], "writing_id": item["writing_id"], "revision": item["revision"], "approve": approve});
    world.staff_action("text/review", verdict).await
}

async fn review_all(world: &World, approve: bool) {
    for item in waiting_text(world).await {
        review(world, &item, approve).await.ok();
    }
}

async fn suggested(caller: &Caller, query: Value) -> Vec<Value> {
    each(&caller.get("/api/partner/suggestions", query).await.ok(), "/player/player_id")
}

async fn listed_games(caller: &Caller) -> Vec<Value> {
    each(&caller.get("/api/game/list", json!({"venue_id": "pool"})).await.ok(), "/game_id")
}

async fn try_call_game(host: &Caller, changes: Value) -> Reply {
    let game = json!({"venue_id": "pool", "start": at("12:00"), "minutes": 60, "table_type": "chinese_eight", "headcount": 2});
    host.post("/api/game/create", merged(game, changes)).await
}

struct Game {
    id: Value,
    host: Caller,
}

impl Game {
    async fn call(host: &Caller, changes: Value) -> Self {
        Self { id: try_call_game(host, changes).await.ok()["game_id"].take(), host: host.clone() }
    }

    async fn act(&self, caller: &Caller, verb: &str, input: Value) -> Reply {
        caller.post(&format!("/api/game/{verb}"), merged(json!({"game_id": self.id}), input)).await
    }

    async fn by(&self, caller: &Caller, verb: &str) -> Reply {
        self.act(caller, verb, json!({})).await
    }

    async fn admit(&self, guest: &Caller) -> Value {
        self.by(guest, "apply").await.ok();
        self.act(&self.host, "accept", named(guest)).await.ok()
    }

    async fn read(&self, caller: &Caller, what: &str) -> Reply {
        caller.get("/dev/clock", json!({})).await.ok();
        caller.get(&format!("/api/game/{what}"), json!({"game_id": self.id})).await
    }

    async fn seen_by(&self, caller: &Caller) -> Value {
        self.read(caller, "detail").await.ok()
    }

    /// One field of each place, as this caller sees them.
    async fn places(&self, caller: &Caller, pointer: &str) -> Vec<Value> {
        each(&json!({"items": self.seen_by(caller).await["players"]}), pointer)
    }

    async fn open_table(&self) -> Order {
        self.host.order(&self.by(&self.host, "open-table").await.ok())
    }

    async fn share_of(&self, guest: &Caller) -> Order {
        guest.order(&self.by(guest, "pay-share").await.ok())
    }
}
