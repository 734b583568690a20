# Written by `make generate` from the declarations in functions/.
AWSTemplateFormatVersion: "2010-09-09"
Description: Nightdesk's product functions.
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

  AdminProductCategoriesFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-product-categories
      RetentionInDays: !Ref LogRetentionDays
  AdminProductCategoriesFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminProductCategoriesFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
  AdminProductCategoriesFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-product-categories
      Handler: admin-product-categories
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminProductCategoriesFnRole.Arn
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminProductCategoriesFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminProductCategoriesFn.Arn
      PayloadFormatVersion: "2.0"
  AdminProductCategoriesFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: GET /api/admin/product/categories
      Target: !Sub integrations/${AdminProductCategoriesFnIntegration}
  AdminProductCategoriesFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminProductCategoriesFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/GET/api/admin/product/categories

  AdminProductListFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-product-list
      RetentionInDays: !Ref LogRetentionDays
  AdminProductListFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminProductListFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
              - {Effect: Allow, Action: [s3:GetObject, s3:PutObject], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}/*"}
              - {Effect: Allow, Action: [s3:ListBucket], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}"}
  AdminProductListFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-product-list
      Handler: admin-product-list
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminProductListFnRole.Arn
      Environment: {Variables: {BUCKET_DOMAIN: !Ref BucketDomain, BUCKET_NAME: !Ref BucketName, TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminProductListFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminProductListFn.Arn
      PayloadFormatVersion: "2.0"
  AdminProductListFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: GET /api/admin/product/list
      Target: !Sub integrations/${AdminProductListFnIntegration}
  AdminProductListFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminProductListFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/GET/api/admin/product/list

  AdminProductReviewFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-product-review
      RetentionInDays: !Ref LogRetentionDays
  AdminProductReviewFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminProductReviewFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem], Resource: !Ref TableArn}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
  AdminProductReviewFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-product-review
      Handler: admin-product-review
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminProductReviewFnRole.Arn
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminProductReviewFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminProductReviewFn.Arn
      PayloadFormatVersion: "2.0"
  AdminProductReviewFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/product/review
      Target: !Sub integrations/${AdminProductReviewFnIntegration}
  AdminProductReviewFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminProductReviewFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/POST/api/admin/product/review

  AdminProductSaveFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-product-save
      RetentionInDays: !Ref LogRetentionDays
  AdminProductSaveFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminProductSaveFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem], Resource: !Ref TableArn}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
              - {Effect: Allow, Action: [s3:GetObject, s3:PutObject], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}/*"}
              - {Effect: Allow, Action: [s3:ListBucket], Resource: !Sub "arn:${AWS::Partition}:s3:::${BucketName}"}
  AdminProductSaveFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-product-save
      Handler: admin-product-save
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminProductSaveFnRole.Arn
      Environment: {Variables: {BUCKET_DOMAIN: !Ref BucketDomain, BUCKET_NAME: !Ref BucketName, TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminProductSaveFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminProductSaveFn.Arn
      PayloadFormatVersion: "2.0"
  AdminProductSaveFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/product/save
      Target: !Sub integrations/${AdminProductSaveFnIntegration}
  AdminProductSaveFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminProductSaveFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/POST/api/admin/product/save

  AdminProductSaveCategoryFnLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${Prefix}-admin-product-save-category
      RetentionInDays: !Ref LogRetentionDays
  AdminProductSaveCategoryFnRole:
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
              - {Effect: Allow, Action: [logs:CreateLogStream, logs:PutLogEvents], Resource: !GetAtt AdminProductSaveCategoryFnLogs.Arn}
              - {Effect: Allow, Action: [dynamodb:BatchGetItem, dynamodb:Query], Resource: [!Ref TableArn, !Sub "${TableArn}/index/*"]}
              - {Effect: Allow, Action: [dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem], Resource: !Ref TableArn}
              - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref TokenSecretArn}
  AdminProductSaveCategoryFn:
    Type: AWS::Lambda::Function
    Properties:
      FunctionName: !Sub ${Prefix}-admin-product-save-category
      Handler: admin-product-save-category
      Code: ../../target/lambda/nightdesk-admin/bootstrap.zip
      Runtime: provided.al2023
      Architectures: [!Ref Architecture]
      MemorySize: 256
      Timeout: 29
      Role: !GetAtt AdminProductSaveCategoryFnRole.Arn
      Environment: {Variables: {TABLE_NAME: !Ref TableName, TOKEN_SECRET_ID: !Ref TokenSecretArn}}
  AdminProductSaveCategoryFnIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref StaffApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt AdminProductSaveCategoryFn.Arn
      PayloadFormatVersion: "2.0"
  AdminProductSaveCategoryFnRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref StaffApi
      RouteKey: POST /api/admin/product/save-category
      Target: !Sub integrations/${AdminProductSaveCategoryFnIntegration}
  AdminProductSaveCategoryFnPermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref AdminProductSaveCategoryFn
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${StaffApi}/*/POST/api/admin/product/save-category
