//! Creates the table that the SAM template creates on AWS.

use aws_sdk_dynamodb::Client;
use aws_sdk_dynamodb::error::BuildError;
use aws_sdk_dynamodb::types::{
    AttributeDefinition, BillingMode, GlobalSecondaryIndex, KeySchemaElement, KeyType, Projection,
    ProjectionType, ScalarAttributeType, StreamSpecification, StreamViewType, TimeToLiveSpecification,
};
use nightdesk_store::Index;

pub const TABLE: &str = "nightdesk";

pub async fn create_if_missing(client: &Client) -> anyhow::Result<()> {
    if client.list_tables().send().await?.table_names().iter().any(|name| name == TABLE) {
        return Ok(());
    }
    let stream =
        StreamSpecification::builder().stream_enabled(true).stream_view_type(StreamViewType::NewImage);
    let mut table = client
        .create_table()
        .table_name(TABLE)
        .billing_mode(BillingMode::PayPerRequest)
        .stream_specification(stream.build()?)
        .set_key_schema(Some(key_schema("pk", "sk")?));
    let mut attributes = vec!["pk".to_owned(), "sk".to_owned()];
    for index in Index::ALL {
        let partition = index.partition_attribute();
        let sort = index.sort_attribute();
        let definition = GlobalSecondaryIndex::builder()
            .index_name(index.name())
            .set_key_schema(Some(key_schema(&partition, &sort)?))
            .projection(Projection::builder().projection_type(ProjectionType::KeysOnly).build());
        table = table.global_secondary_indexes(definition.build()?);
        attributes.extend([partition, sort]);
    }
    for name in attributes {
        let attribute =
            AttributeDefinition::builder().attribute_name(name).attribute_type(ScalarAttributeType::S);
        table = table.attribute_definitions(attribute.build()?);
    }
    table.send().await?;

    let expiry = TimeToLiveSpecification::builder().attribute_name("ttl").enabled(true).build()?;
    client.update_time_to_live().table_name(TABLE).time_to_live_specification(expiry).send().await?;
    Ok(())
}

fn key_schema(partition: &str, sort: &str) -> Result<Vec<KeySchemaElement>, BuildError> {
    let element = |(name, kind)| KeySchemaElement::builder().attribute_name(name).key_type(kind).build();
    [(partition, KeyType::Hash), (sort, KeyType::Range)].into_iter().map(element).collect()
}
