about: The class and activity of an HTTP request. Use it once `http_method` is filled.
map:
  activity:
    from: $http_method
    values:
      get: http_activity.get
      post: http_activity.post
      put: http_activity.put
      delete: http_activity.delete
      head: http_activity.head
      options: http_activity.options
      connect: http_activity.connect
      trace: http_activity.trace
    default: http_activity.other
