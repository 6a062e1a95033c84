AWSTemplateFormatVersion: "2010-09-09"
Description: Pyramid Daily's site and API on one origin, behind CloudFront. Nested in template.yaml.

Parameters:
  ApiHost: {Type: String}
  OriginSecretArn: {Type: String}
  DomainName: {Type: String, Default: ""}
  CertificateArn: {Type: String, Default: ""}
  HostedZoneId: {Type: String, Default: ""}

Conditions:
  HasDomain: !And [!Not [!Equals [!Ref DomainName, ""]], !Not [!Equals [!Ref CertificateArn, ""]]]
  HasZone: !And [!Condition HasDomain, !Not [!Equals [!Ref HostedZoneId, ""]]]

Mappings:
  Managed:
    CachePolicy:
      CachingDisabled: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad
    OriginRequestPolicy:
      # Every header, cookie and query string, and CloudFront-Viewer-Address.
      AllViewerExceptHostHeader: b689b0a8-53d0-40ab-baf2-68738e2966ac

Resources:
  Bucket:
    Type: AWS::S3::Bucket
    # A bucket that holds files would make the stack's deletion fail.
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      PublicAccessBlockConfiguration: {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          # Without ListBucket a missing file is 403, not 404.
          - Effect: Allow
            Principal: {Service: cloudfront.amazonaws.com}
            Action: [s3:GetObject, s3:ListBucket]
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}

  BucketAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Ref Bucket
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  # In all the cache policies, a reply is kept only as long as its Cache-Control says.

  SiteCache:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub ${AWS::StackName}-site
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 31536000
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingBrotli: true
          EnableAcceptEncodingGzip: true
          CookiesConfig: {CookieBehavior: none}
          HeadersConfig: {HeaderBehavior: none}
          QueryStringsConfig: {QueryStringBehavior: none}

  ApiCache:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub ${AWS::StackName}-api
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 86400
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingBrotli: true
          EnableAcceptEncodingGzip: true
          CookiesConfig: {CookieBehavior: none}
          HeadersConfig: {HeaderBehavior: none}
          QueryStringsConfig: {QueryStringBehavior: all}

  # A picture's v changes with what it shows, and the feed takes utc. What social sites add to a link is left out.
  PreviewCache:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub ${AWS::StackName}-previews
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 86400
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingBrotli: true
          EnableAcceptEncodingGzip: true
          CookiesConfig: {CookieBehavior: none}
          HeadersConfig: {HeaderBehavior: none}
          QueryStringsConfig: {QueryStringBehavior: whitelist, QueryStrings: [v, utc]}

  # CloudFront does not support If-None-Match where it forwards cookies.
  AllButCookies:
    Type: AWS::CloudFront::OriginRequestPolicy
    Properties:
      OriginRequestPolicyConfig:
        Name: !Sub ${AWS::StackName}-no-cookies
        CookiesConfig: {CookieBehavior: none}
        # The gateway needs its own name as the Host.
        HeadersConfig: {HeaderBehavior: allExcept, Headers: [Host]}
        QueryStringsConfig: {QueryStringBehavior: all}

  SecurityHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Ref AWS::StackName
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: >-
              default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';
              img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self';
              base-uri 'none'; form-action 'self'; frame-ancestors 'none'
          ContentTypeOptions: {Override: true}
          FrameOptions: {Override: true, FrameOption: DENY}
          ReferrerPolicy: {Override: true, ReferrerPolicy: same-origin}
          StrictTransportSecurity: {Override: true, AccessControlMaxAgeSec: 31536000}
        CustomHeadersConfig:
          Items:
            - {Override: true, Header: Cross-Origin-Opener-Policy, Value: same-origin}

  # /engine.js and its types are for pages on any origin.
  ModuleHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-module
        CorsConfig:
          OriginOverride: true
          AccessControlAllowCredentials: false
          AccessControlAllowOrigins: {Items: ["*"]}
          AccessControlAllowMethods: {Items: [GET, HEAD]}
          AccessControlAllowHeaders: {Items: ["*"]}
        SecurityHeadersConfig:
          ContentSecurityPolicy: {Override: true, ContentSecurityPolicy: "frame-ancestors 'none'"}
          ContentTypeOptions: {Override: true}
          FrameOptions: {Override: true, FrameOption: DENY}
          StrictTransportSecurity: {Override: true, AccessControlMaxAgeSec: 31536000}

  # SecurityHeaders for /embed, the only page that other sites may frame.
  EmbedHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-embed
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: >-
              default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';
              img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self';
              base-uri 'none'; form-action 'self'
          ContentTypeOptions: {Override: true}
          ReferrerPolicy: {Override: true, ReferrerPolicy: same-origin}
          StrictTransportSecurity: {Override: true, AccessControlMaxAgeSec: 31536000}
        CustomHeadersConfig:
          Items:
            - {Override: true, Header: Cross-Origin-Opener-Policy, Value: same-origin}

  # Whoever fetches a date's link for a preview is sent to the address that has its picture.
  # Only browsers send Sec-Fetch-Dest, and one that does not is sent on again from there.
  DatePreviews:
    Type: AWS::CloudFront::Function
    Properties:
      Name: !Ref Bucket
      AutoPublish: true
      FunctionConfig: {Comment: Previews of a date's link, Runtime: cloudfront-js-2.0}
      FunctionCode: |
        function handler(event) {
          var request = event.request, date = request.querystring.date;
          var isFrontPage = request.uri === "/" || request.uri === "/index.html";
          if (!isFrontPage || !date || !/^\d{4}-\d\d-\d\d$/.test(date.value) || request.headers["sec-fetch-dest"]) return request;
          return {statusCode: 302, headers: {location: {value: "/c/daily-" + date.value}, "cache-control": {value: "no-store"}}};
        }

  Distribution:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Enabled: true
        Comment: Pyramid Daily
        HttpVersion: http2and3
        IPV6Enabled: true
        DefaultRootObject: index.html
        Aliases: !If [HasDomain, [!Ref DomainName], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - HasDomain
          - {AcmCertificateArn: !Ref CertificateArn, SslSupportMethod: sni-only, MinimumProtocolVersion: TLSv1.2_2021}
          - {CloudFrontDefaultCertificate: true}
        Origins:
          - Id: site
            DomainName: !GetAtt Bucket.RegionalDomainName
            OriginAccessControlId: !GetAtt BucketAccess.Id
            S3OriginConfig: {OriginAccessIdentity: ""}
          - Id: api
            DomainName: !Ref ApiHost
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2], OriginKeepaliveTimeout: 60}
            OriginCustomHeaders:
              - HeaderName: X-Pyramid-Origin
                HeaderValue: !Sub "{{resolve:secretsmanager:${OriginSecretArn}}}"
        DefaultCacheBehavior:
          TargetOriginId: site
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          CachePolicyId: !Ref SiteCache
          FunctionAssociations:
            - {EventType: viewer-request, FunctionARN: !GetAtt DatePreviews.FunctionARN}
          ResponseHeadersPolicyId: !Ref SecurityHeaders
        # The first pattern that matches wins. A cached path never sees a token or a cookie.
        CacheBehaviors:
          - PathPattern: /embed
            TargetOriginId: site
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: !Ref SiteCache
            ResponseHeadersPolicyId: !Ref EmbedHeaders
          - PathPattern: /api/v1/daily/*/results
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: !FindInMap [Managed, CachePolicy, CachingDisabled]
            OriginRequestPolicyId: !FindInMap [Managed, OriginRequestPolicy, AllViewerExceptHostHeader]
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /api/v1/daily/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ApiCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /api/v1/challenges/*/results
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: !FindInMap [Managed, CachePolicy, CachingDisabled]
            OriginRequestPolicyId: !FindInMap [Managed, OriginRequestPolicy, AllViewerExceptHostHeader]
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /api/v1/challenges/bonus-*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ApiCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /api/v1/challenges/daily-*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ApiCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /api/v1/deals/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ApiCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          # The results of challenges that players make, which depend on who asks.
          - PathPattern: /api/v1/results/c-*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: !FindInMap [Managed, CachePolicy, CachingDisabled]
            OriginRequestPolicyId: !FindInMap [Managed, OriginRequestPolicy, AllViewerExceptHostHeader]
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /api/v1/results/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ApiCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /api/v1/openapi.json
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            Compress: true
            CachePolicyId: !Ref ApiCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /api/v1/keys
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: !Ref ApiCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /api/v1/me/checkpoints/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: !FindInMap [Managed, CachePolicy, CachingDisabled]
            OriginRequestPolicyId: !Ref AllButCookies
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /api/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: !FindInMap [Managed, CachePolicy, CachingDisabled]
            OriginRequestPolicyId: !FindInMap [Managed, OriginRequestPolicy, AllViewerExceptHostHeader]
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /feed.xml
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: !Ref PreviewCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /r/*
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: !Ref PreviewCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /c/*
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: !Ref PreviewCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /i/*
            TargetOriginId: api
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: !Ref PreviewCache
            ResponseHeadersPolicyId: !Ref SecurityHeaders
          - PathPattern: /engine.*
            TargetOriginId: site
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: !Ref SiteCache
            ResponseHeadersPolicyId: !Ref ModuleHeaders
        # Otherwise an error is kept for 10 seconds, and a date could stay not_open after it opens.
        CustomErrorResponses:
          - {ErrorCode: 400, ErrorCachingMinTTL: 0}
          - {ErrorCode: 403, ErrorCachingMinTTL: 0}
          - {ErrorCode: 404, ErrorCachingMinTTL: 0}
          - {ErrorCode: 405, ErrorCachingMinTTL: 0}
          - {ErrorCode: 414, ErrorCachingMinTTL: 0}
          - {ErrorCode: 500, ErrorCachingMinTTL: 0}
          - {ErrorCode: 501, ErrorCachingMinTTL: 0}
          - {ErrorCode: 502, ErrorCachingMinTTL: 0}
          - {ErrorCode: 503, ErrorCachingMinTTL: 0}
          - {ErrorCode: 504, ErrorCachingMinTTL: 0}

  DnsRecords:
    Type: AWS::Route53::RecordSetGroup
    Condition: HasZone
    Properties:
      HostedZoneId: !Ref HostedZoneId
      # The alias's zone is CloudFront's, the same for every distribution.
      RecordSets:
        - {Name: !Ref DomainName, Type: A, AliasTarget: {DNSName: !GetAtt Distribution.DomainName, HostedZoneId: Z2FDTNDATAQYW2}}
        - {Name: !Ref DomainName, Type: AAAA, AliasTarget: {DNSName: !GetAtt Distribution.DomainName, HostedZoneId: Z2FDTNDATAQYW2}}

Outputs:
  Bucket:
    Value: !Ref Bucket
  DistributionHost:
    Value: !GetAtt Distribution.DomainName
