AWSTemplateFormatVersion: "2010-09-09"
Description: Pyramid Daily's alarms. Nested in template.yaml; docs/running/aws.md says what to do about each.

Parameters:
  ApiId: {Type: String}
  TableName: {Type: String}
  PrepareFunction: {Type: String}
  FunctionLogs: {Type: String}
  GatewayLogs: {Type: String}
  AlarmEmail: {Type: String, Default: ""}

Conditions:
  HasEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Resources:
  Topic:
    Type: AWS::SNS::Topic

  Email:
    Type: AWS::SNS::Subscription
    Condition: HasEmail
    Properties:
      TopicArn: !Ref Topic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  DealsMissingMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref FunctionLogs
      FilterPattern: "{ $.dealsMissing >= 0 }"
      MetricTransformations:
        - {MetricNamespace: !Ref AWS::StackName, MetricName: DealsMissing, MetricValue: $.dealsMissing}

  # The gateway's own metrics lump its throttling in with every other 4xx.
  GatewayThrottledMetric:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref GatewayLogs
      FilterPattern: '{ $.status = "429" && $.requestId = "-" }'
      MetricTransformations:
        - {MetricNamespace: !Ref AWS::StackName, MetricName: GatewayThrottled, MetricValue: "1"}

  DealsMissing:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: For three hours, a deal up to the day after tomorrow has been missing or the schedule has not run.
      Namespace: !Ref AWS::StackName
      MetricName: DealsMissing
      Statistic: Minimum
      Period: 3600
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: breaching
      AlarmActions: [!Ref Topic]
      OKActions: [!Ref Topic]

  ApiErrors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API gave five or more 5xx replies in two of the last three 5-minute periods.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref ApiId}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 3
      DatapointsToAlarm: 2
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]
      OKActions: [!Ref Topic]

  PrepareErrors:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The hourly function has failed in two hours running.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref PrepareFunction}]
      Statistic: Sum
      Period: 3600
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]
      OKActions: [!Ref Topic]

  GatewayThrottled:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The gateway turned away 100 or more requests in 5 minutes, for being over a route's limit.
      Namespace: !Ref AWS::StackName
      MetricName: GatewayThrottled
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 100
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]
      OKActions: [!Ref Topic]

  # Not by function: all of an account's functions in a region share its concurrency.
  FunctionsThrottled:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda refused 10 or more invocations in 5 minutes, in this account and region.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 10
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]
      OKActions: [!Ref Topic]

  TableThrottled:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: DynamoDB throttled 100 or more reads and writes in 5 minutes.
      Metrics:
        - {Id: throttled, Expression: "FILL(reads, 0) + FILL(writes, 0)"}
        - Id: reads
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/DynamoDB, MetricName: ReadThrottleEvents, Dimensions: [{Name: TableName, Value: !Ref TableName}]}
            Stat: Sum
            Period: 300
        - Id: writes
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/DynamoDB, MetricName: WriteThrottleEvents, Dimensions: [{Name: TableName, Value: !Ref TableName}]}
            Stat: Sum
            Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 100
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Topic]
      OKActions: [!Ref Topic]

Outputs:
  Topic:
    Value: !Ref Topic
