//! What each release stored must open, whole, in this one. See docs/releases.md.

mod folder;
mod items;
mod migrations;
mod recorder;
mod resuming;
mod story;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::harness::World;

/// A folder that the recorder has filled.
struct Release(PathBuf);

impl Release {
    fn home() -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("releases")
    }

    fn all() -> Vec<Self> {
        let releases =
            Vec::from_iter(fs::read_dir(Self::home()).unwrap().map(|entry| Self(entry.unwrap().path())));
        assert!(!releases.is_empty());
        releases
    }

    /// The local stack's data folder.
    fn data(&self) -> PathBuf {
        self.0.join("data")
    }

    /// An item of each shape that was written on the way, as DynamoDB JSON.
    fn specimens(&self) -> PathBuf {
        self.0.join("items.jsonl")
    }

    /// How many items of each kind the table had, and the ids, tokens and codes that people held.
    fn manifest(&self) -> Value {
        serde_json::from_slice(&fs::read(self.0.join("manifest.json")).unwrap()).unwrap()
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_item_of_every_release_is_read_and_written_back_whole() {
    for release in Release::all() {
        items::assert_whole(&release).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stack_carries_on_from_the_data_of_every_release() {
    for release in Release::all() {
        resuming::carry_on(&release).await;
    }
}

/// tests/python/test_upgraded_stack.py calls every other route on this folder.
#[tokio::test(flavor = "multi_thread")]
async fn the_venues_and_shops_of_the_first_release_can_use_later_features() {
    let release = Release(Release::home().join("0.1.0"));
    let world = World::open(folder::scratch_copy(&release.data()), story::START).await;
    // The story asks for a sign-in code again.
    world.wait_minutes(2).await;
    story::present::features_since_the_first_release(&world, &mut json!({})).await;
    world.assert_sound().await;
    world.skip_days(1).await;
    world.assert_sound().await;
}

/// Fails for a new kind of item until the story writes one.
#[tokio::test(flavor = "multi_thread")]
async fn the_next_release_can_be_frozen() {
    let folder = tempfile::tempdir().unwrap();
    freeze_and_check(&Release(folder.path().to_owned())).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "writes to tests/releases; run by `make freeze`"]
async fn freeze() {
    freeze_and_check(&Release(Release::home().join(env!("CARGO_PKG_VERSION")))).await;
}

async fn freeze_and_check(release: &Release) {
    recorder::record(release).await;
    items::assert_whole(release).await;
    resuming::carry_on(release).await;
}
