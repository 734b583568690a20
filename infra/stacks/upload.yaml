# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's upload functions.
Parameters:
  Architecture: {Type: String}
  BucketDomain: {Type: String}
  BucketName: {Type: String}
  Prefix: {Type: String}
  StaffApi: {Type: String}
  TableName: {Type: String}
  TokenSecretArn: {Type: String}
  FilesReadTableTokenSecretWriteTableRoleArn: {Type: String}
  InvokeRoleArn: {Type: String}
  LogGroupName: {Type: String}
Resources:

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
      Role: !Ref FilesReadTableTokenSecretWriteTableRoleArn
      LoggingConfig: {LogGroup: !Ref LogGroupName}
      Environment: {Variables: {BUCKET_DOMAIN: !Ref BucketDomain, BUCKET_NAME: !Ref BucketName, TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
      Tags: [{Key: "nightdesk:api", Value: !Ref Prefix}]
  AdminUploadCreateFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminUploadCreateFn.Arn
      PayloadFormatVersion: "2.0"
      CredentialsArn: !Ref InvokeRoleArn
  AdminUploadCreateFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/upload/create
      Target: !Sub integrations/${AdminUploadCreateFnIntegration}
