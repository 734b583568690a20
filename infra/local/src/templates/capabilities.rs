//! The permissions and settings that follow from what a function may touch.

use nightdesk_functions::runtime::declaration::Capability;

use super::stack::allow;

pub struct Access {
    pub statements: Vec<String>,
    /// Environment variables, with their YAML values.
    pub environment: Vec<(&'static str, &'static str)>,
}

pub fn access(capability: &Capability) -> Access {
    let table_name = ("TABLE_NAME", "!Ref TableName");
    match capability {
        Capability::ReadTable => Access {
            statements: vec![allow(
                "dynamodb:BatchGetItem, dynamodb:Query",
                r#"[!Ref TableArn, !Sub "${TableArn}/index/*"]"#,
            )],
            environment: vec![table_name],
        },
        // IAM has no action for a transaction: it checks each item's own.
        Capability::WriteTable => Access {
            statements: vec![allow(
                "dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem",
                "!Ref TableArn",
            )],
            environment: vec![table_name],
        },
        Capability::Tokens => Access {
            statements: vec![allow("secretsmanager:GetSecretValue", "!Ref TokenSecretArn")],
            environment: vec![("TOKEN_SECRET_ID", "!Ref TokenSecretArn")],
        },
        Capability::Wechat => Access {
            statements: vec![allow("secretsmanager:GetSecretValue", "!Ref WechatSecretArn")],
            environment: vec![
                ("WECHAT_SECRET_ID", "!Ref WechatSecretArn"),
                ("WECHAT_PAY_URL", "!Ref WechatPayUrl"),
                ("WECHAT_ACCOUNTS_URL", "!Ref WechatAccountsUrl"),
                ("NOTIFY_URL", r#"!Sub "${PublicUrl}/api/pay/callback""#),
            ],
        },
        Capability::Devices => Access {
            statements: vec![
                allow("iot:Publish", &iot_arn("topic/${TopicRoot}/*/command")),
                allow("iot:GetThingShadow, iot:UpdateThingShadow", &iot_arn("thing/*")),
            ],
            environment: vec![("IOT_ENDPOINT", "!Ref IotEndpoint"), ("TOPIC_ROOT", "!Ref TopicRoot")],
        },
        Capability::Registry => Access {
            statements: vec![
                allow("iot:CreateThing, iot:DeleteThing, iot:ListThingPrincipals", &iot_arn("thing/*")),
                allow("iot:CreatePolicy, iot:DeletePolicy", &iot_arn("policy/${TopicRoot}-*")),
                // A new certificate has no name by which to narrow these.
                allow(
                    "iot:CreateKeysAndCertificate, iot:UpdateCertificate, iot:DeleteCertificate, iot:AttachPolicy, \
                     iot:DetachPolicy, iot:AttachThingPrincipal, iot:DetachThingPrincipal, iot:DescribeEndpoint",
                    r#""*""#,
                ),
            ],
            environment: vec![("TOPIC_ROOT", "!Ref TopicRoot")],
        },
        // On AWS this matches one action, which covers batches. MiniStack has another for them.
        Capability::Queue => Access {
            statements: vec![allow("sqs:SendMessage*", "!Ref QueueArn")],
            environment: vec![("QUEUE_URL", "!Ref QueueUrl")],
        },
        Capability::Messengers => Access {
            statements: vec![allow("secretsmanager:GetSecretValue", "!Ref WechatSecretArn")],
            environment: vec![
                ("WECHAT_SECRET_ID", "!Ref WechatSecretArn"),
                ("WECHAT_ACCOUNTS_URL", "!Ref WechatAccountsUrl"),
                ("SMS_URL", "!Ref SmsUrl"),
            ],
        },
        Capability::Sockets => Access {
            statements: vec![allow(
                "execute-api:ManageConnections",
                r#"!Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*/POST/@connections/*""#,
            )],
            environment: vec![("SOCKET_URL", "!Ref SocketUrl")],
        },
        // Without the right to list, S3 answers 403 for a file that is not there.
        Capability::Files => Access {
            statements: vec![
                allow("s3:GetObject, s3:PutObject", r#"!Sub "arn:${AWS::Partition}:s3:::${BucketName}/*""#),
                allow("s3:ListBucket", r#"!Sub "arn:${AWS::Partition}:s3:::${BucketName}""#),
            ],
            environment: vec![("BUCKET_NAME", "!Ref BucketName"), ("BUCKET_DOMAIN", "!Ref BucketDomain")],
        },
        Capability::Webhooks => Access { statements: Vec::new(), environment: Vec::new() },
    }
}

fn iot_arn(resource: &str) -> String {
    format!(r#"!Sub "arn:${{AWS::Partition}}:iot:${{AWS::Region}}:${{AWS::AccountId}}:{resource}""#)
}
