about: The LogEntry envelope of Google Cloud Logging.
decode: json
set: {vendor: Google, cloud_provider: gcp}
map:
  observed_at: [timestamp, receiveTimestamp]
  severity: {from: severity, default: info}
  cloud_account: resource.labels.project_id
  cloud_region: [resource.labels.region, resource.labels.location]
