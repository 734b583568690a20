# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's upload functions.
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

  AdminUploadCreateFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-upload-create
      RetentionInDays: !Ref LogRetentionDays
  AdminUploadCreateFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminUploadCreateFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem], Resource: !Ref TableArn}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
              - {Effect: Allow, Action: [s3:GetObject, s3:PutObject], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}/*"}
              - {Effect: Allow, Action: [s3:ListBucket], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}"}
  AdminUploadCreateFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-upload-create
      Handler: admin-upload-create
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminUploadCreateFnRole.Arn
      Environment: {Variables: {BUCKET_DOMAIN: !Ref BucketDomain, BUCKET_NAME: !Ref BucketName, TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminUploadCreateFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminUploadCreateFn.Arn
      PayloadFormatVersion: "2.0"
  AdminUploadCreateFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/upload/create
      Target: !Sub integrations/${AdminUploadCreateFnIntegration}
  AdminUploadCreateFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminUploadCreateFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/POST/api/admin/upload/create
