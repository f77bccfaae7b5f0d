title: Google Kubernetes Engine
about: Cluster events, and node and container logs.
unique: true
set: {product: Kubernetes Engine, activity: application_lifecycle.other}
formats:
  - use: gcp_log_entry
    require:
      - resource.type=k8s_cluster|k8s_node|k8s_pod|k8s_container|k8s_control_plane_component|gke_cluster|gke_nodepool
      - jsonPayload|textPayload
  - use: gcp_log_entry
    require: [logName, resource.labels.cluster_name]
    detect: false
map:
  event_type: resource.type
  host: [resource.labels.node_name, jsonPayload.source.host, jsonPayload._HOSTNAME]
  process: [resource.labels.container_name, jsonPayload.source.component, jsonPayload.SYSLOG_IDENTIFIER]
  entity_id: [jsonPayload.involvedObject.name, resource.labels.pod_name, resource.labels.cluster_name]
  action: jsonPayload.reason
  message: [textPayload, jsonPayload.message, jsonPayload.MESSAGE, jsonPayload.msg]
  resource: $entity_id
  resource_type: jsonPayload.involvedObject.kind
  activity: {from: jsonPayload.reason, values: {Started: start, Killing: stop}}
