//! Every route again, with each kind of API key.

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_key_reaches_only_the_staff_routes_of_its_role_and_a_read_only_one_only_reads() {
    let world = World::new().await;
    let (owner, manager) = (
        Role::MerchantOwner { merchant_id: "demo".parse().unwrap() },
        Role::VenueManager { venue_id: "ktv".parse().unwrap() },
    );
    let mut keys = Vec::new();
    for (role, venue_id, read_only) in
        [(&owner, None, false), (&owner, None, true), (&manager, Some("ktv"), false)]
    {
        let terms = json!({"merchant_id": "demo", "venue_id": venue_id, "read_only": read_only});
        keys.push((role, read_only, world.admin.api_key(terms).await));
    }
    for probe in Probe::all(&world).into_iter().filter(|probe| probe.access != Access::Public) {
        for (role, read_only, key) in &keys {
            let expected = match probe.access {
                Access::Device => 401,
                Access::Staff(permission)
                    if role.has(permission)
                        && !probe.is_closed_to_api_keys
                        && (probe.is_get || !read_only) =>
                {
                    400
                }
                _ => 403,
            };
            let reply = probe.call(key, json!({"no_such_field": 1})).await;
            assert_eq!(reply.status, expected, "{} as {role:?}: {}", probe.path, reply.body);
        }
    }
}

#[test]
fn no_route_that_gives_or_takes_a_role_or_a_credential_is_open_to_keys() {
    let gives_access = |code: &str| {
        [
            "staff::grant(",
            "scope_to_grant(",
            "authority_over(",
            "api_keys::",
            "issue_credentials(",
            "checked_url(",
            "emergency_codes(&door)",
        ]
        .iter()
        .any(|call| code.contains(call))
    };
    let sources = crate::system::wording::sources::all();
    let routes =
        sources.iter().filter(|(path, code)| path.starts_with("functions/src/api/") && gives_access(code));
    let routes = Vec::from_iter(
        routes.filter(|(_, code)| code.contains("Access::Staff") && !code.contains("Permission::Administer")),
    );
    assert!(routes.len() >= 7, "{}", routes.len());
    for (path, code) in routes {
        assert!(code.contains("closed_to_api_keys()"), "{path}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_revoked_or_expired_key_opens_nothing() {
    let world = World::new().await;
    let revoked = world.admin.api_key(json!({"merchant_id": "demo"})).await;
    let expired = world.admin.api_key(json!({"merchant_id": "demo", "expires_at": at("12:01")})).await;
    for key in [&revoked, &expired] {
        key.get("/api/admin/venue/list", json!({"merchant_id": "demo"})).await.ok();
    }
    world.admin.post("/api/admin/api-key/revoke", json!({"key_id": revoked.user_id})).await.ok();
    world.wait_minutes(1).await;
    for probe in Probe::all(&world)
        .into_iter()
        .filter(|probe| !matches!(probe.access, Access::Public | Access::Device))
    {
        for key in [&revoked, &expired] {
            probe.call(key, json!({})).await.refused(401, "API_KEY_ENDED");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_key_reaches_nothing_of_another_merchants() {
    let world = World::new().await;
    let (ours, theirs) =
        (Tenant::set_up(&world, "ours").await.by_api_key().await, Tenant::set_up(&world, "theirs").await);
    let mut probes = probes_for(&world, &ours);
    probes.retain(|probe| matches!(probe.access, Access::Staff(_)) && !probe.is_closed_to_api_keys);
    assert_foreign_ids_are_refused(&world, &probes, &ours, &theirs).await;
    // The example of an export is its maker's alone, and no customer makes a claim here.
    probes.retain(|probe| {
        !["/api/admin/export/detail", "/api/admin/shop-order/answer-claim"].contains(&probe.path)
    });
    assert_own_ids_are_taken(&probes, &ours, &theirs).await;
}
