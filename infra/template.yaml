AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Nightdesk's table, queues and APIs. The functions are in nested stacks, one per area.

Parameters:
  WechatSecretArn:
    Type: String
    Description: The Secrets Manager secret that holds the WeChat and SMS settings.
    AllowedPattern: ^arn:[a-z-]+:secretsmanager:.+$
  WechatPayUrl:
    Type: String
    Default: https://api.mch.weixin.qq.com
  WechatAccountsUrl:
    Type: String
    Default: https://api.weixin.qq.com
  SmsUrl:
    Type: String
    AllowedPattern: ^https?://[^/]+$
    Default: https://dysmsapi.aliyuncs.com
  IotEndpoint:
    Type: String
    Description: The URL of the account's iot:Data-ATS endpoint. Empty leaves it to the SDK.
    AllowedPattern: ^(https?://[^/]+)?$
    Default: ""
  PublicUrl:
    Type: String
    Description: Where WeChat Pay reaches the public API, if that is a domain of your own.
    AllowedPattern: ^(https?://.*[^/])?$
    Default: ""
  CorsOrigins:
    Type: String
    Description: The origins, separated by commas, whose pages may call the APIs.
    Default: ""
  Architecture:
    Type: String
    Description: What the zips were built for.
    AllowedValues: [x86_64, arm64]
    Default: x86_64
  LogRetentionDays:
    Type: Number
    AllowedValues: [1, 3, 7, 14, 30, 60, 90, 180, 365, 731, 1096, 1827, 3653]
    Default: 30
  AlarmTopicArn:
    Type: String
    Description: The SNS topic that hears of dead letters.
    Default: ""

Conditions:
  HasPublicUrl: !Not [!Equals [!Ref PublicUrl, ""]]
  HasCorsOrigins: !Not [!Equals [!Ref CorsOrigins, ""]]
  HasAlarmTopic: !Not [!Equals [!Ref AlarmTopicArn, ""]]

Resources:
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      StreamSpecification: {StreamViewType: NEW_IMAGE}
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
        - {AttributeName: due_pk, AttributeType: S}
        - {AttributeName: due_sk, AttributeType: S}
        - {AttributeName: list1_pk, AttributeType: S}
        - {AttributeName: list1_sk, AttributeType: S}
        - {AttributeName: list2_pk, AttributeType: S}
        - {AttributeName: list2_sk, AttributeType: S}
        - {AttributeName: list3_pk, AttributeType: S}
        - {AttributeName: list3_sk, AttributeType: S}
      GlobalSecondaryIndexes:
        - IndexName: due
          KeySchema: [{AttributeName: due_pk, KeyType: HASH}, {AttributeName: due_sk, KeyType: RANGE}]
          Projection: {ProjectionType: KEYS_ONLY}
        - IndexName: list1
          KeySchema: [{AttributeName: list1_pk, KeyType: HASH}, {AttributeName: list1_sk, KeyType: RANGE}]
          Projection: {ProjectionType: KEYS_ONLY}
        - IndexName: list2
          KeySchema: [{AttributeName: list2_pk, KeyType: HASH}, {AttributeName: list2_sk, KeyType: RANGE}]
          Projection: {ProjectionType: KEYS_ONLY}
        - IndexName: list3
          KeySchema: [{AttributeName: list3_pk, KeyType: HASH}, {AttributeName: list3_sk, KeyType: RANGE}]
          Projection: {ProjectionType: KEYS_ONLY}

  Queue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      # Six times its function's timeout, so that a throttled batch is not handed out twice.
      VisibilityTimeout: 180
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetters.Arn, maxReceiveCount: 5}

  # Failed stream batches, schedules and device events come here too, so that one alarm covers them all.
  DeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  DeadLetterAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Background work has failed. The dead-letter queue says which.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt DeadLetters.QueueName}]
      Statistic: Maximum
      Period: 60
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: !If [HasAlarmTopic, [!Ref AlarmTopicArn], !Ref AWS::NoValue]

  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
      # Sheets and bills can name people, and are needed only while they are read.
      LifecycleConfiguration:
        Rules:
          - {Prefix: sheets/, ExpirationInDays: 7, Status: Enabled}
          - {Prefix: bills/, ExpirationInDays: 7, Status: Enabled}
      CorsConfiguration: !If
        - HasCorsOrigins
        - CorsRules:
            - AllowedOrigins: !Split [",", !Ref CorsOrigins]
              AllowedMethods: [GET, PUT]
              AllowedHeaders: [content-type]
        - !Ref AWS::NoValue

  TokenSecret:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Signs Nightdesk's tokens.
      GenerateSecretString: {PasswordLength: 64, ExcludePunctuation: true}

  # Plain APIs, because SAM's own cannot take routes from a nested stack.
  PublicApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-public
      ProtocolType: HTTP
      CorsConfiguration: !If
        - HasCorsOrigins
        - AllowOrigins: !Split [",", !Ref CorsOrigins]
          AllowMethods: [GET, POST]
          AllowHeaders: [authorization, content-type, idempotency-key]
          ExposeHeaders: [date, retry-after]
          MaxAge: 7200
        - !Ref AWS::NoValue

  PublicStage:
    Type: AWS::ApiGatewayV2::Stage
    # A route must exist before it has settings.
    DependsOn: Areas
    Properties:
      ApiId: !Ref PublicApi
      StageName: $default
      AutoDeploy: true
      RouteSettings:
        POST /api/job/grab: {ThrottlingRateLimit: 500, ThrottlingBurstLimit: 500}

  StaffApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-staff
      ProtocolType: HTTP
      CorsConfiguration: !If
        - HasCorsOrigins
        - AllowOrigins: !Split [",", !Ref CorsOrigins]
          AllowMethods: [GET, POST]
          AllowHeaders: [authorization, content-type, idempotency-key]
          ExposeHeaders: [date, retry-after]
          MaxAge: 7200
        - !Ref AWS::NoValue

  StaffStage:
    Type: AWS::ApiGatewayV2::Stage
    Properties: {ApiId: !Ref StaffApi, StageName: $default, AutoDeploy: true}

  SocketApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-socket
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action

  SocketStage:
    Type: AWS::ApiGatewayV2::Stage
    Properties: {ApiId: !Ref SocketApi, StageName: live, AutoDeploy: true}

  Areas:
    Type: AWS::Serverless::Application
    Properties:
      Location: areas.yaml
      Parameters:
        Architecture: !Ref Architecture
        BucketDomain: !GetAtt Bucket.RegionalDomainName
        BucketName: !Ref Bucket
        DeadLettersArn: !GetAtt DeadLetters.Arn
        IotEndpoint: !Ref IotEndpoint
        LogRetentionDays: !Ref LogRetentionDays
        Prefix: !Ref AWS::StackName
        PublicApi: !Ref PublicApi
        PublicUrl: !If [HasPublicUrl, !Ref PublicUrl, !GetAtt PublicApi.ApiEndpoint]
        QueueArn: !GetAtt Queue.Arn
        QueueUrl: !Ref Queue
        SmsUrl: !Ref SmsUrl
        SocketApi: !Ref SocketApi
        SocketUrl: !Sub ${SocketApi.ApiEndpoint}/live
        StaffApi: !Ref StaffApi
        StreamArn: !GetAtt Table.StreamArn
        TableArn: !GetAtt Table.Arn
        TableName: !Ref Table
        TokenSecretArn: !GetAtt TokenSecret.Id
        TopicRoot: !Ref AWS::StackName
        WechatAccountsUrl: !Ref WechatAccountsUrl
        WechatPayUrl: !Ref WechatPayUrl
        WechatSecretArn: !Ref WechatSecretArn

Outputs:
  PublicApiUrl:
    Value: !GetAtt PublicApi.ApiEndpoint
  StaffApiUrl:
    Value: !GetAtt StaffApi.ApiEndpoint
  SocketUrl:
    Value: !Sub ${SocketApi.ApiEndpoint}/live
  TableName:
    Value: !Ref Table
  QueueUrl:
    Value: !Ref Queue
  DeadLettersUrl:
    Value: !Ref DeadLetters
  TopicRoot:
    Value: !Ref AWS::StackName
