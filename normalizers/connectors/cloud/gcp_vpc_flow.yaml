title: Google Cloud VPC flow logs
about: Sampled flows.
unique: true
set: {product: VPC Flow Logs}
formats:
  - use: gcp_connection
    require: [jsonPayload.connection, jsonPayload.reporter|jsonPayload.bytes_sent|jsonPayload.start_time]
    set: {event_type: flow}
    map:
      entity_id: resource.labels.subnetwork_name
      host: jsonPayload.src_instance.vm_name
      src_bytes: jsonPayload.bytes_sent
      src_packets: jsonPayload.packets_sent
      src_host: jsonPayload.src_instance.vm_name
      dst_host: jsonPayload.dest_instance.vm_name
      cloud_region: [jsonPayload.src_instance.region, jsonPayload.dest_instance.region]
      direction: {from: jsonPayload.reporter, values: {SRC: outbound, DEST: inbound}}
    rules:
      - when: jsonPayload.reporter=DEST
        map: {host: jsonPayload.dest_instance.vm_name, cloud_region: jsonPayload.dest_instance.region}
