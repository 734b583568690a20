//! `make bench`. Each part checks its own results, and prints a table of what it measured.

mod reconciliation;
mod services;

use nightdesk_store::Item;
use nightdesk_tests::harness::World;

#[tokio::main]
async fn main() {
    // Cargo passes `--bench`, and nothing when it only tests that this builds.
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let named: Vec<_> = arguments.iter().filter(|argument| !argument.starts_with("--")).collect();
    let is_wanted = |part: &str| {
        arguments.contains(&"--bench".into()) && (named.is_empty() || named.contains(&&part.into()))
    };
    if is_wanted("candidates") {
        services::candidates().await;
    }
    if is_wanted("slots") {
        services::slots().await;
    }
    if is_wanted("bills") {
        reconciliation::bills().await;
    }
}

async fn store_all<T: Item>(world: &World, items: &[T]) {
    for some in items.chunks(100) {
        world
            .stack
            .app
            .commit(|tx| async move { some.iter().try_for_each(|item| tx.put(item)) })
            .await
            .unwrap();
    }
    world.settle().await;
}
