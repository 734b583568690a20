# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's package functions.
Parameters:
  Architecture: {Type: String}
  Prefix: {Type: String}
  PublicApi: {Type: String}
  TableName: {Type: String}
  InvokeRoleArn: {Type: String}
  LogGroupName: {Type: String}
  ReadTableRoleArn: {Type: String}
Resources:

  PackageListFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-package-list
      Handler: package-list
      Code: ../../target/lambda/nightdesk-api/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !Ref ReadTableRoleArn
      LoggingConfig: {LogGroup: !Ref LogGroupName}
      Environment: {Variables: {TABLE_NAME: !Ref TableName}}
      Tags: [{Key: "nightdesk:api", Value: !Ref Prefix}]
  PackageListFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref PublicApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt PackageListFn.Arn
      PayloadFormatVersion: "2.0"
      CredentialsArn: !Ref InvokeRoleArn
  PackageListFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref PublicApi
      RouteKey: GET /api/package/list
      Target: !Sub integrations/${PackageListFnIntegration}
