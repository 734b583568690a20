# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's import functions.
Parameters:
  Architecture: {Type: String}
  BucketDomain: {Type: String}
  BucketName: {Type: String}
  LogRetentionDays: {Type: String}
  Prefix: {Type: String}
  StaffApi: {Type: String}
  TableArn: {Type: String}
  TableName: {Type: String}
  TokenSecretArn: {Type: String}
Resources:

  AdminImportMembersFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-import-members
      RetentionInDays: !Ref LogRetentionDays
  AdminImportMembersFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminImportMembersFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem], Resource: !Ref TableArn}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
              - {Effect: Allow, Action: [s3:GetObject, s3:PutObject], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}/*"}
              - {Effect: Allow, Action: [s3:ListBucket], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}"}
  AdminImportMembersFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-import-members
      Handler: admin-import-members
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminImportMembersFnRole.Arn
      Environment: {Variables: {BUCKET_DOMAIN: !Ref BucketDomain, BUCKET_NAME: !Ref BucketName, TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminImportMembersFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminImportMembersFn.Arn
      PayloadFormatVersion: "2.0"
  AdminImportMembersFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/import/members
      Target: !Sub integrations/${AdminImportMembersFnIntegration}
  AdminImportMembersFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminImportMembersFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/POST/api/admin/import/members

  AdminImportProductsFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-import-products
      RetentionInDays: !Ref LogRetentionDays
  AdminImportProductsFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminImportProductsFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem], Resource: !Ref TableArn}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
              - {Effect: Allow, Action: [s3:GetObject, s3:PutObject], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}/*"}
              - {Effect: Allow, Action: [s3:ListBucket], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}"}
  AdminImportProductsFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-import-products
      Handler: admin-import-products
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminImportProductsFnRole.Arn
      Environment: {Variables: {BUCKET_DOMAIN: !Ref BucketDomain, BUCKET_NAME: !Ref BucketName, TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminImportProductsFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminImportProductsFn.Arn
      PayloadFormatVersion: "2.0"
  AdminImportProductsFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/import/products
      Target: !Sub integrations/${AdminImportProductsFnIntegration}
  AdminImportProductsFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminImportProductsFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/POST/api/admin/import/products

  AdminImportResourcesFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-import-resources
      RetentionInDays: !Ref LogRetentionDays
  AdminImportResourcesFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminImportResourcesFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem], Resource: !Ref TableArn}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
              - {Effect: Allow, Action: [s3:GetObject, s3:PutObject], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}/*"}
              - {Effect: Allow, Action: [s3:ListBucket], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}"}
  AdminImportResourcesFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-import-resources
      Handler: admin-import-resources
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminImportResourcesFnRole.Arn
      Environment: {Variables: {BUCKET_DOMAIN: !Ref BucketDomain, BUCKET_NAME: !Ref BucketName, TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminImportResourcesFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminImportResourcesFn.Arn
      PayloadFormatVersion: "2.0"
  AdminImportResourcesFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/import/resources
      Target: !Sub integrations/${AdminImportResourcesFnIntegration}
  AdminImportResourcesFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminImportResourcesFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/POST/api/admin/import/resources
