AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Pyramid Daily. Deploy it with scripts/deploy; docs/running/aws.md is the manual.

Parameters:
  DomainName:
    Description: The site's host name, such as pyramid.example. Passkeys and browsers' saves are bound to it.
    Type: String
    Default: ""
    AllowedPattern: ^$|^([a-z0-9-]+\.)+[a-z0-9-]+$
    ConstraintDescription: must be a host name in lower case, without https://
  CertificateArn:
    Description: An ACM certificate for DomainName, in us-east-1.
    Type: String
    Default: ""
    AllowedPattern: ^$|^arn:aws:acm:us-east-1:.+$
    ConstraintDescription: must be the ARN of a certificate in us-east-1, the only region that CloudFront takes one from
  HostedZoneId:
    Description: The Route 53 zone in which to point DomainName at the site. Blank leaves DNS to you.
    Type: String
    Default: ""
  PublicUrl:
    Description: Where players reach the site when there is no DomainName. Blank is CloudFront's own address.
    Type: String
    Default: ""
    AllowedPattern: ^$|^https://[a-z0-9.-]+$
    ConstraintDescription: must be like https://pyramid.example, with no path
  Shards:
    Description: How many partitions a day's board is spread over. A change applies to deals not yet stored.
    Type: Number
    Default: 16
    MinValue: 1
    MaxValue: 100
  RouteRateLimit:
    Description: Requests a second that the gateway lets through on each route that has no lower limit.
    Type: Number
    Default: 2500
    MinValue: 1
  WarmWriteUnits:
    Description: >-
      Write units a second to warm the table for; 0 leaves DynamoDB's own 4,000. It is billed once and cannot be lowered.
      Above 40,000, first raise the account's quota for one table.
    # A Number cannot leave out 1 to 3,999, which DynamoDB refuses.
    Type: String
    Default: "0"
    AllowedPattern: ^(0|[4-9]\d{3}|[1-9]\d{4,})$
    ConstraintDescription: must be 0, or a whole number from 4000, which a table has from the start
  AlarmEmail:
    Description: Where alarms are sent.
    Type: String
    Default: ""
  LogLevel:
    Description: INFO keeps a line for every request, WARN only for failures.
    Type: String
    Default: INFO
    AllowedValues: [INFO, WARN]
  LogDays:
    Description: How long logs are kept.
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 7, 14, 30, 60, 90, 180, 365]
  TableName:
    Description: A table to use in place of the stack's own, such as one restored from a backup.
    Type: String
    Default: ""
  Architecture:
    Description: The functions' processor. sam local needs the machine's own.
    Type: String
    Default: arm64
    AllowedValues: [arm64, x86_64]

Rules:
  DomainNeedsCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs CertificateArn

Conditions:
  HasDomain: !Not [!Equals [!Ref DomainName, ""]]
  HasPublicUrl: !Not [!Equals [!Ref PublicUrl, ""]]
  HasOtherTable: !Not [!Equals [!Ref TableName, ""]]
  IsWarmed: !Not [!Equals [!Ref WarmWriteUnits, "0"]]

Globals:
  Function:
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [!Ref Architecture]
    # Functions that may have to solve a deal get twice this, and so twice the processor.
    MemorySize: 512
    # Under the gateway's 30 seconds.
    Timeout: 29
    LoggingConfig:
      LogGroup: !Ref FunctionLogs
      LogFormat: JSON
      ApplicationLogLevel: !Ref LogLevel
      SystemLogLevel: WARN
    Environment:
      Variables:
        PYRAMID_TABLE: !If [HasOtherTable, !Ref TableName, !Ref Table]
        PYRAMID_SHARDS: !Ref Shards
        # Declared because sam local overrides only what is.
        PYRAMID_DYNAMODB_ENDPOINT: ""
        PYRAMID_SECRET: ""
        PYRAMID_ORIGIN_SECRET: ""
        PYRAMID_SIGNING_SECRET: ""

Resources:
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      TimeToLiveSpecification: {AttributeName: exp, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      DeletionProtectionEnabled: true
      WarmThroughput: !If [IsWarmed, {WriteUnitsPerSecond: !Ref WarmWriteUnits}, !Ref AWS::NoValue]

  DealSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      Description: Seeds Pyramid Daily's deals.
      GenerateSecretString: {PasswordLength: 48, ExcludePunctuation: true}

  OriginSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      Description: Proves to Pyramid Daily's API that a request came through CloudFront, and keys the hashes of addresses.
      GenerateSecretString: {PasswordLength: 48, ExcludePunctuation: true}

  # Without it a later stack makes a new key, and the table still lists the old one.
  SigningSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      Description: Makes the key of Pyramid Daily's receipts, and the tokens of hosts' users.
      GenerateSecretString: {PasswordLength: 48, ExcludePunctuation: true}

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      RetentionInDays: !Ref LogDays

  GatewayLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      # Under any other name, each group lengthens a policy of the account's that holds only 5,120 characters.
      LogGroupName: !Sub /aws/vendedlogs/${AWS::StackName}-gateway
      RetentionInDays: !Ref LogDays

  # IAM has no action for a transaction: each of its parts needs its own.

  DealFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/deal/
      MemorySize: 1024
      Environment:
        Variables:
          PYRAMID_SECRET_ARN: !Ref DealSecret
      Policies:
        - Statement:
            - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref DealSecret}
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem]
              Resource: !If [HasOtherTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${TableName}", !GetAtt Table.Arn]

  ResultsFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/results/
      MemorySize: 1024
      Environment:
        Variables:
          PYRAMID_SECRET_ARN: !Ref DealSecret
      Policies:
        - Statement:
            - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref DealSecret}
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:ConditionCheckItem]
              Resource: !If [HasOtherTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${TableName}", !GetAtt Table.Arn]

  BoardsFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/boards/
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:Query]
              Resource: !If [HasOtherTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${TableName}", !GetAtt Table.Arn]

  VerifyFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/verify/
      MemorySize: 1024
      Environment:
        Variables:
          PYRAMID_SECRET_ARN: !Ref DealSecret
      Policies:
        - Statement:
            - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref DealSecret}
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !If [HasOtherTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${TableName}", !GetAtt Table.Arn]

  PlayersFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/players/
      Environment:
        Variables:
          PYRAMID_ORIGIN_SECRET_ARN: !Ref OriginSecret
          PYRAMID_SIGNING_SECRET_ARN: !Ref SigningSecret
      Policies:
        - Statement:
            - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref OriginSecret}
            - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref SigningSecret}
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:Query
                - dynamodb:PutItem
                - dynamodb:UpdateItem
                - dynamodb:DeleteItem
                - dynamodb:ConditionCheckItem
              Resource: !If [HasOtherTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${TableName}", !GetAtt Table.Arn]

  CheckpointsFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/checkpoints/
      MemorySize: 1024
      Environment:
        Variables:
          PYRAMID_SECRET_ARN: !Ref DealSecret
      Policies:
        - Statement:
            - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref DealSecret}
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem]
              Resource: !If [HasOtherTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${TableName}", !GetAtt Table.Arn]

  LeaguesFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/leagues/
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem, dynamodb:DeleteItem, dynamodb:ConditionCheckItem]
              Resource: !If [HasOtherTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${TableName}", !GetAtt Table.Arn]

  PrepareFunction:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: go1.x}
    Properties:
      CodeUri: functions/prepare/
      MemorySize: 1024
      Environment:
        Variables:
          PYRAMID_SECRET_ARN: !Ref DealSecret
      # The alarm for missing deals reads this function's INFO line.
      LoggingConfig: {ApplicationLogLevel: INFO}
      Policies:
        - Statement:
            - {Effect: Allow, Action: [secretsmanager:GetSecretValue], Resource: !Ref DealSecret}
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !If [HasOtherTable, !Sub "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${TableName}", !GetAtt Table.Arn]
      Events:
        # Ten past, so that a date is sealed soon after it closes at 12:00 UTC.
        Hourly: {Type: Schedule, Properties: {Schedule: "cron(10 * * * ? *)"}}

  ServerlessHttpApi:
    Type: AWS::Serverless::HttpApi
    Properties:
      # The only record of requests that never reach a function.
      AccessLogSettings:
        DestinationArn: !GetAtt GatewayLogs.Arn
        Format: '{"gatewayId":"$context.requestId","requestId":"$context.integration.requestId","route":"$context.routeKey","status":"$context.status","error":"$context.error.responseType"}'
      DefaultRouteSettings: {ThrottlingRateLimit: !Ref RouteRateLimit, ThrottlingBurstLimit: 1250}
      # BEGIN what is made from internal/api/routes.go, which says how. Do not edit it.
      RouteSettings:
        $default: {ThrottlingRateLimit: 200, ThrottlingBurstLimit: 400}
        ANY /api/v1/challenges: {ThrottlingRateLimit: 20, ThrottlingBurstLimit: 40}
        ANY /api/v1/challenges/{id}/games: {ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100}
        ANY /api/v1/deals/{n}: {ThrottlingRateLimit: 20, ThrottlingBurstLimit: 40}
        ANY /api/v1/leagues/preview: {ThrottlingRateLimit: 200, ThrottlingBurstLimit: 400}
        ANY /api/v1/me/export: {ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100}
        ANY /api/v1/players/{id}/reports: {ThrottlingRateLimit: 200, ThrottlingBurstLimit: 400}
        ANY /api/v1/verify: {ThrottlingRateLimit: 200, ThrottlingBurstLimit: 400}
        ANY /api/v1/verify/batch: {ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100}
        ANY /c/{id}/picture.png: {ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100}
        ANY /feed.xml: {ThrottlingRateLimit: 200, ThrottlingBurstLimit: 400}
        ANY /i/{id}/picture.png: {ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100}
        ANY /r/{id}/picture.png: {ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100}
      DefinitionBody:
        openapi: 3.0.1
        info: {title: !Ref AWS::StackName, version: "1.0"}
        paths:
          $default: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${VerifyFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, isDefaultRoute: true}}
          /api/v1/challenges: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DealFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/challenges/{id}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DealFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/challenges/{id}/games: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/challenges/{id}/leaderboard: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/challenges/{id}/results: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${ResultsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/challenges/{id}/solution: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DealFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/daily/{date}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DealFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: date, in: path, required: true}]}}
          /api/v1/daily/{date}/leaderboard: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: date, in: path, required: true}]}}
          /api/v1/daily/{date}/results: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${ResultsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: date, in: path, required: true}]}}
          /api/v1/daily/{date}/solution: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DealFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: date, in: path, required: true}]}}
          /api/v1/deals/{n}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DealFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: n, in: path, required: true}]}}
          /api/v1/health: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${VerifyFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/keys: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/leagues: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LeaguesFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/leagues/join: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LeaguesFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/leagues/preview: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LeaguesFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/leagues/{id}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LeaguesFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/leagues/{id}/challenges: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/leagues/{id}/daily/{date}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LeaguesFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}, {name: date, in: path, required: true}]}}
          /api/v1/leagues/{id}/invite-code: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LeaguesFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/leagues/{id}/members/{playerId}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LeaguesFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}, {name: playerId, in: path, required: true}]}}
          /api/v1/leagues/{id}/read-key: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LeaguesFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/leagues/{id}/standings/{date}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LeaguesFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}, {name: date, in: path, required: true}]}}
          /api/v1/me: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/calendar: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/challenges: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/challenges/{id}/receipt: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/me/challenges/{id}/result: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/me/checkpoints: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${CheckpointsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/checkpoints/{slot}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${CheckpointsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: slot, in: path, required: true}]}}
          /api/v1/me/devices: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/devices/{id}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/me/export: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/link-codes: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/merge: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/passkeys: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/passkeys/options: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/passkeys/{id}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/me/places/{date}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LeaguesFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: date, in: path, required: true}]}}
          /api/v1/me/recovery-key: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/recovery-key/confirm: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/recovery-key/draft: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/results: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/me/results/{date}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: date, in: path, required: true}]}}
          /api/v1/openapi.json: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${VerifyFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/players: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/players/{id}/reports: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/reminder.ics: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${VerifyFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/results/{id}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /api/v1/tokens: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/tokens/options: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/tokens/preview: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${PlayersFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/verify: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${VerifyFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /api/v1/verify/batch: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${VerifyFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /c/{id}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DealFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /c/{id}/picture.png: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DealFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /feed.xml: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DealFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}}}
          /i/{id}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /i/{id}/picture.png: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /r/{id}: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}
          /r/{id}/picture.png: {x-amazon-apigateway-any-method: {x-amazon-apigateway-integration: {uri: !Sub "arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${BoardsFunction.Arn}/invocations", type: aws_proxy, httpMethod: POST, payloadFormatVersion: "2.0"}, responses: {}, parameters: [{name: id, in: path, required: true}]}}

  BoardsFunctionPermission:
    Type: AWS::Lambda::Permission
    Properties: {Action: lambda:InvokeFunction, FunctionName: !Ref BoardsFunction, Principal: apigateway.amazonaws.com, SourceArn: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ServerlessHttpApi}/*/*"}

  CheckpointsFunctionPermission:
    Type: AWS::Lambda::Permission
    Properties: {Action: lambda:InvokeFunction, FunctionName: !Ref CheckpointsFunction, Principal: apigateway.amazonaws.com, SourceArn: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ServerlessHttpApi}/*/*"}

  DealFunctionPermission:
    Type: AWS::Lambda::Permission
    Properties: {Action: lambda:InvokeFunction, FunctionName: !Ref DealFunction, Principal: apigateway.amazonaws.com, SourceArn: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ServerlessHttpApi}/*/*"}

  LeaguesFunctionPermission:
    Type: AWS::Lambda::Permission
    Properties: {Action: lambda:InvokeFunction, FunctionName: !Ref LeaguesFunction, Principal: apigateway.amazonaws.com, SourceArn: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ServerlessHttpApi}/*/*"}

  PlayersFunctionPermission:
    Type: AWS::Lambda::Permission
    Properties: {Action: lambda:InvokeFunction, FunctionName: !Ref PlayersFunction, Principal: apigateway.amazonaws.com, SourceArn: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ServerlessHttpApi}/*/*"}

  ResultsFunctionPermission:
    Type: AWS::Lambda::Permission
    Properties: {Action: lambda:InvokeFunction, FunctionName: !Ref ResultsFunction, Principal: apigateway.amazonaws.com, SourceArn: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ServerlessHttpApi}/*/*"}

  VerifyFunctionPermission:
    Type: AWS::Lambda::Permission
    Properties: {Action: lambda:InvokeFunction, FunctionName: !Ref VerifyFunction, Principal: apigateway.amazonaws.com, SourceArn: !Sub "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ServerlessHttpApi}/*/*"}
  # END what is made from internal/api/routes.go.

  Hosting:
    Type: AWS::Serverless::Application
    Properties:
      Location: infra/hosting.yaml
      Parameters:
        ApiHost: !Sub ${ServerlessHttpApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
        OriginSecretArn: !Ref OriginSecret
        DomainName: !Ref DomainName
        CertificateArn: !Ref CertificateArn
        HostedZoneId: !Ref HostedZoneId

  Monitoring:
    Type: AWS::Serverless::Application
    Properties:
      Location: infra/monitoring.yaml
      Parameters:
        ApiId: !Ref ServerlessHttpApi
        TableName: !If [HasOtherTable, !Ref TableName, !Ref Table]
        PrepareFunction: !Ref PrepareFunction
        FunctionLogs: !Ref FunctionLogs
        GatewayLogs: !Ref GatewayLogs
        AlarmEmail: !Ref AlarmEmail

Outputs:
  SiteUrl:
    Description: Where players go.
    Value: !If [HasDomain, !Sub "https://${DomainName}", !If [HasPublicUrl, !Ref PublicUrl, !Sub "https://${Hosting.Outputs.DistributionHost}"]]
  DistributionHost:
    Description: What DomainName's DNS record points at.
    Value: !GetAtt Hosting.Outputs.DistributionHost
  SiteBucket:
    Value: !GetAtt Hosting.Outputs.Bucket
  TableName:
    Description: For pyramid admin --table.
    Value: !If [HasOtherTable, !Ref TableName, !Ref Table]
  PrepareFunction:
    Value: !Ref PrepareFunction
  FunctionLogs:
    Value: !Ref FunctionLogs
  GatewayLogs:
    Value: !Ref GatewayLogs
  AlarmTopic:
    Description: The SNS topic that alarms are sent to.
    Value: !GetAtt Monitoring.Outputs.Topic
