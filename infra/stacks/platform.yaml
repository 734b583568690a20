# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's platform functions.
Parameters:
  Architecture: {Type: String}
  BucketDomain: {Type: String}
  BucketName: {Type: String}
  Prefix: {Type: String}
  PublicApi: {Type: String}
  TableName: {Type: String}
  FilesReadTableRoleArn: {Type: String}
  InvokeRoleArn: {Type: String}
  LogGroupName: {Type: String}
Resources:

  PlatformDetailFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-platform-detail
      Handler: platform-detail
      Code: ../../target/lambda/nightdesk-api/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !Ref FilesReadTableRoleArn
      LoggingConfig: {LogGroup: !Ref LogGroupName}
      Environment: {Variables: {BUCKET_DOMAIN: !Ref BucketDomain, BUCKET_NAME: !Ref BucketName, TABLE_NAME: !Ref TableName}}
      Tags: [{Key: "nightdesk:api", Value: !Ref Prefix}]
  PlatformDetailFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref PublicApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt PlatformDetailFn.Arn
      PayloadFormatVersion: "2.0"
      CredentialsArn: !Ref InvokeRoleArn
  PlatformDetailFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref PublicApi
      RouteKey: GET /api/platform/detail
      Target: !Sub integrations/${PlatformDetailFnIntegration}
