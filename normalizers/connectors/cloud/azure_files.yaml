title: Azure Storage
about: Read, write and delete logs of file shares, blobs, queues and tables.
set: {product: Azure Storage}
formats:
  - use: azure_monitor
    require: category=StorageRead|StorageWrite|StorageDelete
    map:
      user: [identity.requester.upn, identity.requester.smbPrimarySID, identity.requester.appId]
      url: uri
      file_name: properties.objectKey
      protocol: protocol
      http_status: statusCode
      message: statusText
      outcome: {from: $http_status, ranges: {100: success, 400: failure}}
      user_id: identity.requester.objectId
      auth_method: identity.type
      resource: properties.accountName
      user_agent: properties.userAgentHeader
      referrer: properties.referrerHeader
      src_bytes: properties.requestBodySize
      dst_bytes: properties.responseBodySize
      tls_version: properties.tlsVersion
      activity:
        from: category
        values:
          StorageRead: api_activity.read
          StorageWrite: api_activity.update
          StorageDelete: api_activity.delete
    rules:
      - when: 'statusText~\w*Success$'
        set: {outcome: success}
