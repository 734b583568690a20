# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's device functions.
Parameters:
  Architecture: {Type: String}
  IotEndpoint: {Type: String}
  Prefix: {Type: String}
  PublicApi: {Type: String}
  StaffApi: {Type: String}
  TableName: {Type: String}
  TokenSecretArn: {Type: String}
  TopicRoot: {Type: String}
  DevicesReadTableTokenSecretWriteTableRoleArn: {Type: String}
  InvokeRoleArn: {Type: String}
  LogGroupName: {Type: String}
  ReadTableRegistryTokenSecretWriteTableRoleArn: {Type: String}
  ReadTableTokenSecretRoleArn: {Type: String}
  ReadTableTokenSecretWriteTableRoleArn: {Type: String}
Resources:

  AdminDeviceEnrolFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-device-enrol
      Handler: admin-device-enrol
      Code: ../../target/lambda/nightdesk-enrolment/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !Ref ReadTableRegistryTokenSecretWriteTableRoleArn
      LoggingConfig: {LogGroup: !Ref LogGroupName}
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn, TOPIC_ROOT: !Ref TopicRoot}}
      Tags: [{Key: "nightdesk:api", Value: !Ref Prefix}]
  AdminDeviceEnrolFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminDeviceEnrolFn.Arn
      PayloadFormatVersion: "2.0"
      CredentialsArn: !Ref InvokeRoleArn
  AdminDeviceEnrolFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/device/enrol
      Target: !Sub integrations/${AdminDeviceEnrolFnIntegration}

  AdminDeviceListFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-device-list
      Handler: admin-device-list
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !Ref ReadTableTokenSecretRoleArn
      LoggingConfig: {LogGroup: !Ref LogGroupName}
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
      Tags: [{Key: "nightdesk:api", Value: !Ref Prefix}]
  AdminDeviceListFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminDeviceListFn.Arn
      PayloadFormatVersion: "2.0"
      CredentialsArn: !Ref InvokeRoleArn
  AdminDeviceListFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: GET /api/admin/device/list
      Target: !Sub integrations/${AdminDeviceListFnIntegration}

  AdminDeviceReissueFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-device-reissue
      Handler: admin-device-reissue
      Code: ../../target/lambda/nightdesk-enrolment/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !Ref ReadTableRegistryTokenSecretWriteTableRoleArn
      LoggingConfig: {LogGroup: !Ref LogGroupName}
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn, TOPIC_ROOT: !Ref TopicRoot}}
      Tags: [{Key: "nightdesk:api", Value: !Ref Prefix}]
  AdminDeviceReissueFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminDeviceReissueFn.Arn
      PayloadFormatVersion: "2.0"
      CredentialsArn: !Ref InvokeRoleArn
  AdminDeviceReissueFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/device/reissue
      Target: !Sub integrations/${AdminDeviceReissueFnIntegration}

  AdminDeviceRemoveFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-device-remove
      Handler: admin-device-remove
      Code: ../../target/lambda/nightdesk-enrolment/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !Ref ReadTableRegistryTokenSecretWriteTableRoleArn
      LoggingConfig: {LogGroup: !Ref LogGroupName}
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn, TOPIC_ROOT: !Ref TopicRoot}}
      Tags: [{Key: "nightdesk:api", Value: !Ref Prefix}]
  AdminDeviceRemoveFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminDeviceRemoveFn.Arn
      PayloadFormatVersion: "2.0"
      CredentialsArn: !Ref InvokeRoleArn
  AdminDeviceRemoveFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/device/remove
      Target: !Sub integrations/${AdminDeviceRemoveFnIntegration}

  DeviceEventFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-device-event
      Handler: device-event
      Code: ../../target/lambda/nightdesk-api/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !Ref DevicesReadTableTokenSecretWriteTableRoleArn
      LoggingConfig: {LogGroup: !Ref LogGroupName}
      Environment: {Variables: {IOT_ENDPOINT: !Ref IotEndpoint, TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn, TOPIC_ROOT: !Ref TopicRoot}}
      Tags: [{Key: "nightdesk:api", Value: !Ref Prefix}]
  DeviceEventFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref PublicApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt DeviceEventFn.Arn
      PayloadFormatVersion: "2.0"
      CredentialsArn: !Ref InvokeRoleArn
  DeviceEventFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref PublicApi
      RouteKey: POST /api/device/event
      Target: !Sub integrations/${DeviceEventFnIntegration}

  DevicePollFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-device-poll
      Handler: device-poll
      Code: ../../target/lambda/nightdesk-api/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !Ref ReadTableTokenSecretWriteTableRoleArn
      LoggingConfig: {LogGroup: !Ref LogGroupName}
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
      Tags: [{Key: "nightdesk:api", Value: !Ref Prefix}]
  DevicePollFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref PublicApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt DevicePollFn.Arn
      PayloadFormatVersion: "2.0"
      CredentialsArn: !Ref InvokeRoleArn
  DevicePollFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref PublicApi
      RouteKey: GET /api/device/poll
      Target: !Sub integrations/${DevicePollFnIntegration}
