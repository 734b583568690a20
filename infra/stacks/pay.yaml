# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's pay functions.
Parameters:
  Architecture: {Type: String}
  LogRetentionDays: {Type: String}
  Prefix: {Type: String}
  PublicApi: {Type: String}
  PublicUrl: {Type: String}
  TableArn: {Type: String}
  TableName: {Type: String}
  WechatAccountsUrl: {Type: String}
  WechatPayUrl: {Type: String}
  WechatSecretArn: {Type: String}
Resources:

  PayCallbackFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-pay-callback
      RetentionInDays: !Ref LogRetentionDays
  PayCallbackFnRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      Policies:
        - PolicyName: declared
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt PayCallbackFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem], Resource: !Ref TableArn}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref WechatSecretArn}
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
      Role: !GetAtt PayCallbackFnRole.Arn
      Environment: {Variables: {NOTIFY_URL: !Sub "${PublicUrl}/api/pay/callback", TABLE_NAME: !Ref TableName, WECHAT_ACCOUNTS_URL: !Ref WechatAccountsUrl, WECHAT_PAY_URL: !Ref WechatPayUrl, WECHAT_SECRET_ID: !Ref WechatSecretArn}}
  PayCallbackFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref PublicApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt PayCallbackFn.Arn
      PayloadFormatVersion: "2.0"
  PayCallbackFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref PublicApi
      RouteKey: POST /api/pay/callback
      Target: !Sub integrations/${PayCallbackFnIntegration}
  PayCallbackFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref PayCallbackFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${PublicApi}/*/POST/api/pay/callback
