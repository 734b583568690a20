# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's pay functions.
Parameters:
  Architecture: {Type: String}
  Prefix: {Type: String}
  PublicApi: {Type: String}
  PublicUrl: {Type: String}
  TableName: {Type: String}
  WechatAccountsUrl: {Type: String}
  WechatPayUrl: {Type: String}
  WechatSecretArn: {Type: String}
  InvokeRoleArn: {Type: String}
  LogGroupName: {Type: String}
  ReadTableWechatSecretWriteTableRoleArn: {Type: String}
Resources:

  PayCallbackFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-pay-callback
      Handler: pay-callback
      Code: ../../target/lambda/nightdesk-api/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !Ref ReadTableWechatSecretWriteTableRoleArn
      LoggingConfig: {LogGroup: !Ref LogGroupName}
      Environment: {Variables: {NOTIFY_URL: !Sub "${PublicUrl}/api/pay/callback", TABLE_NAME: !Ref TableName, WECHAT_ACCOUNTS_URL: !Ref WechatAccountsUrl, WECHAT_PAY_URL: !Ref WechatPayUrl, WECHAT_SECRET_ID: !Ref WechatSecretArn}}
      Tags: [{Key: "nightdesk:api", Value: !Ref Prefix}]
  PayCallbackFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref PublicApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt PayCallbackFn.Arn
      PayloadFormatVersion: "2.0"
      CredentialsArn: !Ref InvokeRoleArn
  PayCallbackFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref PublicApi
      RouteKey: POST /api/pay/callback
      Target: !Sub integrations/${PayCallbackFnIntegration}
