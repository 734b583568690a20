use std::sync::atomic::{AtomicBool, Ordering};

use nightdesk_domain::devices::protocol::Desired;
use nightdesk_gateways::devices::mqtt::set_desired;
use rumqttc::{
    AsyncClient, ConnectReturnCode, ConnectionError, Event, EventLoop, LastWill, MqttOptions, Packet, QoS,
    SubscribeReasonCode,
};
use serde_json::json;

use super::testing::{START, start_broker};
use super::*;

/// A stock MQTT client.
struct Client {
    requests: AsyncClient,
    network: EventLoop,
}

fn options(broker: &Broker, client_id: &str) -> MqttOptions {
    MqttOptions::new(client_id, "127.0.0.1", broker.port())
}

impl Client {
    async fn connect(broker: &Broker, client_id: &str) -> Self {
        Self::with(options(broker, client_id)).await.unwrap()
    }

    async fn with(options: MqttOptions) -> Result<Self, ConnectionError> {
        let (requests, mut network) = AsyncClient::new(options, 16);
        network.network_options.set_tcp_nodelay(true);
        network.poll().await?;
        Ok(Self { requests, network })
    }

    async fn next<T>(&mut self, pick: impl Fn(Packet) -> Option<T>) -> Result<T, ConnectionError> {
        loop {
            if let Event::Incoming(packet) = self.network.poll().await?
                && let Some(picked) = pick(packet)
            {
                return Ok(picked);
            }
        }
    }

    /// Whether the broker granted it.
    async fn subscribe(&mut self, filter: &str) -> bool {
        self.requests.subscribe(filter, QoS::AtLeastOnce).await.unwrap();
        let granted = self.next(|packet| match packet {
            Packet::SubAck(ack) => Some(ack.return_codes != [SubscribeReasonCode::Failure]),
            _ => None,
        });
        granted.await.unwrap()
    }

    /// Whether the broker acknowledged it.
    async fn publish(&mut self, topic: &str, payload: Value) -> bool {
        self.requests.publish(topic, QoS::AtLeastOnce, false, payload.to_string()).await.unwrap();
        self.next(|packet| matches!(packet, Packet::PubAck(_)).then_some(())).await.is_ok()
    }

    async fn receive(&mut self, topic: &str) -> Value {
        let message =
            self.next(|packet| if let Packet::Publish(message) = packet { Some(message) } else { None });
        let message = message.await.unwrap();
        assert_eq!(message.topic, topic);
        serde_json::from_slice(&message.payload).unwrap()
    }
}

fn relay(suffix: &str) -> String {
    shadow_topic("relay", suffix)
}

async fn relay_following_its_shadow(broker: &Broker) -> Client {
    let mut client = Client::connect(broker, "relay").await;
    assert!(client.subscribe(&relay("+/+")).await);
    client
}

#[tokio::test]
async fn a_stock_client_works_its_shadow() {
    let (broker, _) = start_broker().await;
    let mut client = relay_following_its_shadow(&broker).await;
    client.publish(&relay("get"), json!({"clientToken": "a"})).await;
    let rejected = client.receive(&relay("get/rejected")).await;
    assert_eq!((&rejected["code"], &rejected["clientToken"]), (&json!(404), &json!("a")));

    let state = json!({"desired": {"on": true}, "reported": {"on": false}});
    client.publish(&relay("update"), json!({"state": state})).await;
    assert_eq!(client.receive(&relay("update/accepted")).await["state"], state);
    assert_eq!(
        client.receive(&relay("update/delta")).await,
        json!({"state": {"on": true}, "metadata": {"on": {"timestamp": START}}, "version": 1, "timestamp": START})
    );
    assert_eq!(client.receive(&relay("update/documents")).await["current"]["state"], state);

    client.publish(&relay("get"), json!({})).await;
    assert_eq!(client.receive(&relay("get/accepted")).await["state"]["delta"], json!({"on": true}));
    client.publish(&relay("delete"), json!({})).await;
    assert_eq!(client.receive(&relay("delete/accepted")).await["version"], 1);
    assert_eq!(broker.shadow("relay").await.unwrap(), None);
}

#[tokio::test]
async fn a_stale_version_is_refused_to_the_backend_and_to_a_client() {
    let (broker, _) = start_broker().await;
    let at_version_1 = json!({"state": {"desired": {"on": true}}, "version": 1});
    assert!(broker.update_shadow("relay", &json!({"state": {}})).await.unwrap());
    assert!(broker.update_shadow("relay", &at_version_1).await.unwrap());
    assert!(!broker.update_shadow("relay", &at_version_1).await.unwrap());
    assert!(broker.update_shadow("relay", &json!({"state": 1})).await.is_err());

    let mut client = relay_following_its_shadow(&broker).await;
    client.publish(&relay("update"), at_version_1).await;
    assert_eq!(client.receive(&relay("update/rejected")).await["code"], 409);
}

fn revision(revision: u64) -> Desired {
    Desired { revision, ..Desired::default() }
}

/// Lets revision 3 in between the first read of a shadow and the write that relies on it.
struct Overtaken {
    broker: Arc<Broker>,
    already: AtomicBool,
}

#[async_trait]
impl DeviceHub for Overtaken {
    async fn publish(&self, topic: &str, payload: Vec<u8>) -> Result<(), Unavailable> {
        self.broker.publish(topic, payload).await
    }

    async fn shadow(&self, device_id: &str) -> Result<Option<Shadow>, Unavailable> {
        let read = self.broker.shadow(device_id).await;
        if !self.already.swap(true, Ordering::Relaxed) {
            set_desired(&*self.broker, device_id, &revision(3)).await?;
        }
        read
    }

    async fn update_shadow(&self, device_id: &str, document: &Value) -> Result<bool, Unavailable> {
        self.broker.update_shadow(device_id, document).await
    }
}

#[tokio::test]
async fn a_lower_revision_never_overwrites_a_higher() {
    let (broker, _) = start_broker().await;
    set_desired(&*broker, "with-shadow", &revision(1)).await.unwrap();
    for device_id in ["with-shadow", "without-shadow"] {
        let hub = Overtaken { broker: broker.clone(), already: false.into() };
        set_desired(&hub, device_id, &revision(2)).await.unwrap();
        assert_eq!(broker.shadow(device_id).await.unwrap().unwrap().desired_revision, 3, "{device_id}");
    }
}

#[tokio::test]
async fn a_client_subscribes_only_to_its_own_topics() {
    let (broker, _) = start_broker().await;
    let mut door = Client::connect(&broker, "door").await;
    for filter in ["nd/door-2/command", "nd/+/command", "#", "$aws/things/+/shadow/#", &relay("get/accepted")]
    {
        assert!(!door.subscribe(filter).await, "{filter}");
    }
    assert!(door.subscribe("nd/door/command").await);
    broker.publish("nd/door-2/command", b"2".to_vec()).await.unwrap();
    broker.publish("nd/door/command", b"1".to_vec()).await.unwrap();
    assert_eq!(door.receive("nd/door/command").await, 1);
}

#[tokio::test]
async fn a_client_publishes_only_as_itself() {
    let (broker, _) = start_broker().await;
    let direct = "$aws/rules/nd_events/nd/relay/event";
    for topic in ["nd/relay/event", direct, "nd/relay/command", &relay("update")] {
        let mut door = Client::connect(&broker, "door").await;
        assert!(!door.publish(topic, json!({"state": {}})).await, "{topic}");
        broker.departure_of("door").await;
    }
    assert!(Client::connect(&broker, "door").await.publish("nd/door/event", json!(1)).await);

    let mut events = broker.take_events();
    events.retain(|event| matches!(event, RuleEvent::Device { .. }));
    assert_eq!(events, [RuleEvent::Device { device_id: "door".into(), payload: b"1".to_vec() }]);
    assert_eq!(broker.shadow("relay").await.unwrap(), None);
}

#[tokio::test]
async fn a_wildcard_id_or_a_will_on_anothers_topic_cannot_connect() {
    let (broker, _) = start_broker().await;
    let with_will = |topic| {
        let mut options = options(&broker, "door");
        options.set_last_will(LastWill::new(topic, "{}", QoS::AtLeastOnce, false));
        options
    };
    for options in [options(&broker, "+"), with_will("nd/door-2/command")] {
        let refusal = Client::with(options).await.err();
        assert!(matches!(
            refusal,
            Some(ConnectionError::ConnectionRefused(ConnectReturnCode::NotAuthorized))
        ));
    }
    assert!(Client::with(with_will("nd/door/event")).await.is_ok());
}

#[tokio::test]
async fn the_presence_events_of_a_connection_share_a_version() {
    let (broker, clock) = start_broker().await;
    let door = Client::connect(&broker, "door").await;
    broker.arrived().notified().await;
    clock.set(START + 5);
    drop(door);
    broker.departure_of("door").await;
    let _door = Client::connect(&broker, "door").await;

    use RuleEvent::Presence;
    let [Presence(came), Presence(went), Presence(returned)] = &broker.take_events()[..] else {
        panic!("expected three presence events")
    };
    let gist = |event: &Value| {
        Value::from_iter(
            ["clientId", "eventType", "versionNumber", "timestamp"].map(|key| event[key].clone()),
        )
    };
    assert_eq!(gist(came), json!(["door", "connected", 0, START * 1000]));
    assert_eq!(gist(went), json!(["door", "disconnected", 0, (START + 5) * 1000]));
    assert_eq!(gist(returned), json!(["door", "connected", 1, (START + 5) * 1000]));
    assert_eq!(went["disconnectReason"], "CONNECTION_LOST");
    assert_eq!(came["sessionIdentifier"], went["sessionIdentifier"]);
    assert_ne!(came["sessionIdentifier"], returned["sessionIdentifier"]);
}
