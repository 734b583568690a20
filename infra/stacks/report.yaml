# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's report functions.
Parameters:
  Architecture: {Type: String}
  LogRetentionDays: {Type: String}
  Prefix: {Type: String}
  StaffApi: {Type: String}
  TableArn: {Type: String}
  TableName: {Type: String}
  TokenSecretArn: {Type: String}
Resources:

  AdminReportSummaryFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-report-summary
      RetentionInDays: !Ref LogRetentionDays
  AdminReportSummaryFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminReportSummaryFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
  AdminReportSummaryFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-report-summary
      Handler: admin-report-summary
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminReportSummaryFnRole.Arn
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminReportSummaryFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminReportSummaryFn.Arn
      PayloadFormatVersion: "2.0"
  AdminReportSummaryFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: GET /api/admin/report/summary
      Target: !Sub integrations/${AdminReportSummaryFnIntegration}
  AdminReportSummaryFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminReportSummaryFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/GET/api/admin/report/summary

  AdminReportWorkersFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-report-workers
      RetentionInDays: !Ref LogRetentionDays
  AdminReportWorkersFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminReportWorkersFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
  AdminReportWorkersFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-report-workers
      Handler: admin-report-workers
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminReportWorkersFnRole.Arn
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminReportWorkersFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminReportWorkersFn.Arn
      PayloadFormatVersion: "2.0"
  AdminReportWorkersFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: GET /api/admin/report/workers
      Target: !Sub integrations/${AdminReportWorkersFnIntegration}
  AdminReportWorkersFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminReportWorkersFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/GET/api/admin/report/workers
