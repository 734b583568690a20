//! Passes what happens in rmqtt to the policy and the service.

use std::sync::Arc;

use async_trait::async_trait;
use rmqtt::codec::types::QoS;
use rmqtt::codec::v5::SubscribeAckReason;
use rmqtt::context::ServerContext;
use rmqtt::hook::{Handler, HookResult, Parameter, ReturnType, Type};
use rmqtt::session::Session;
use rmqtt::types::{AuthResult, ConnectInfo, Publish, PublishAclResult, SubscribeAclResult};

use super::policy;
use super::service::Service;

pub(super) async fn register(mqtt: &ServerContext, service: &Arc<Service>) {
    let register = mqtt.extends.hook_mgr().register();
    for hook in [
        Type::ClientAuthenticate,
        Type::ClientSubscribeCheckAcl,
        Type::MessagePublishCheckAcl,
        Type::ClientConnected,
        Type::ClientDisconnected,
        Type::MessagePublish,
        Type::MessageDelivered,
        Type::MessageAcked,
        Type::MessageDropped,
    ] {
        register.add(hook, Box::new(Hooks(service.clone()))).await;
    }
    register.start().await;
}

struct Hooks(Arc<Service>);

#[async_trait]
impl Handler for Hooks {
    async fn hook(&self, parameter: &Parameter, earlier: Option<HookResult>) -> ReturnType {
        if let Some(verdict) = self.verdict(parameter) {
            return (false, Some(verdict));
        }
        let Self(service) = self;
        match parameter {
            Parameter::ClientConnected(session) => service.connected(&session.id),
            Parameter::ClientDisconnected(session, _) => {
                let said_goodbye = matches!(session.disconnect().await, Ok(Some(_)));
                forget_if_clean(session).await;
                service.disconnected(&session.id, said_goodbye);
            }
            Parameter::MessagePublish(Some(session), _, message) => {
                service.receive(&session.id.client_id, &message.topic, &message.payload).await;
            }
            // No acknowledgement will follow at QoS 0.
            Parameter::MessageDelivered(session, from, message) if message.qos == QoS::AtMostOnce => {
                service.connections.stop_expecting(&session.id.client_id, &from.id.client_id);
            }
            Parameter::MessageAcked(session, from, _) => {
                service.connections.stop_expecting(&session.id.client_id, &from.id.client_id);
            }
            Parameter::MessageDropped(Some(to), from, ..) => {
                service.connections.stop_expecting(&to.client_id, &from.id.client_id);
            }
            _ => {}
        }
        (true, earlier)
    }
}

impl Hooks {
    /// The policy's answer, if the hook asks for one. A request that gets none goes ahead.
    fn verdict(&self, parameter: &Parameter) -> Option<HookResult> {
        let topics = &self.0.topics;
        match parameter {
            Parameter::ClientAuthenticate(connect) if self.may_connect(connect) => {
                Some(HookResult::AuthResult(AuthResult::Allow(false, None)))
            }
            Parameter::ClientAuthenticate(_) => Some(HookResult::AuthResult(AuthResult::NotAuthorized)),
            Parameter::ClientSubscribeCheckAcl(session, subscribe)
                if !policy::may_subscribe(topics, &session.id.client_id, &subscribe.topic_filter) =>
            {
                let refusal = SubscribeAclResult::new_failure(SubscribeAckReason::NotAuthorized);
                Some(HookResult::SubscribeAclResult(refusal))
            }
            Parameter::MessagePublishCheckAcl(session, message)
                if policy::request(topics, &session.id.client_id, &message.topic).is_none() =>
            {
                // MQTT 3 has no way to refuse a publish but to hang up, which AWS does too.
                Some(HookResult::PublishAclResult(PublishAclResult::rejected(true, None)))
            }
            _ => None,
        }
    }

    /// rmqtt publishes a last will without asking the policy, so its topic is checked here.
    fn may_connect(&self, connect: &ConnectInfo) -> bool {
        let thing = &connect.id().client_id;
        let may_publish = |will: Publish| policy::request(&self.0.topics, thing, &will.topic).is_some();
        policy::is_thing_name(thing)
            && connect.last_will().is_none_or(|will| Publish::try_from(will).is_ok_and(may_publish))
    }
}

/// rmqtt does this itself a moment later, but refuses a client that comes back within that moment.
async fn forget_if_clean(session: &Session) {
    if let Ok(ConnectInfo::V3(id, connect)) = session.connect_info().await.as_deref()
        && connect.clean_session
    {
        let mut entry = session.scx.extends.shared().await.entry(id.clone());
        if let Err(error) = entry.remove_with(id).await {
            tracing::warn!(%id, %error, "a closed session lingers");
        }
    }
}
