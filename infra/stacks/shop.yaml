# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's shop functions.
Parameters:
  Architecture: {Type: String}
  LogRetentionDays: {Type: String}
  Prefix: {Type: String}
  StaffApi: {Type: String}
  TableArn: {Type: String}
  TableName: {Type: String}
  TokenSecretArn: {Type: String}
Resources:

  AdminShopCreateFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-shop-create
      RetentionInDays: !Ref LogRetentionDays
  AdminShopCreateFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminShopCreateFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem], Resource: !Ref TableArn}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
  AdminShopCreateFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-shop-create
      Handler: admin-shop-create
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminShopCreateFnRole.Arn
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminShopCreateFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminShopCreateFn.Arn
      PayloadFormatVersion: "2.0"
  AdminShopCreateFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/shop/create
      Target: !Sub integrations/${AdminShopCreateFnIntegration}
  AdminShopCreateFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminShopCreateFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/POST/api/admin/shop/create

  AdminShopListFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-shop-list
      RetentionInDays: !Ref LogRetentionDays
  AdminShopListFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminShopListFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
  AdminShopListFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-shop-list
      Handler: admin-shop-list
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminShopListFnRole.Arn
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminShopListFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminShopListFn.Arn
      PayloadFormatVersion: "2.0"
  AdminShopListFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: GET /api/admin/shop/list
      Target: !Sub integrations/${AdminShopListFnIntegration}
  AdminShopListFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminShopListFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/GET/api/admin/shop/list

  AdminShopUpdateFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-shop-update
      RetentionInDays: !Ref LogRetentionDays
  AdminShopUpdateFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminShopUpdateFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem], Resource: !Ref TableArn}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
  AdminShopUpdateFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-shop-update
      Handler: admin-shop-update
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminShopUpdateFnRole.Arn
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminShopUpdateFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminShopUpdateFn.Arn
      PayloadFormatVersion: "2.0"
  AdminShopUpdateFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/shop/update
      Target: !Sub integrations/${AdminShopUpdateFnIntegration}
  AdminShopUpdateFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminShopUpdateFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/POST/api/admin/shop/update
