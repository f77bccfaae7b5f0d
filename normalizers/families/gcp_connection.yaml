about: The connection that Google Cloud firewall and flow logs describe.
use: gcp_log_entry
decode: json
set: {activity: network_activity.traffic}
map:
  src_ip: jsonPayload.connection.src_ip
  src_port: jsonPayload.connection.src_port
  dst_ip: jsonPayload.connection.dest_ip
  dst_port: jsonPayload.connection.dest_port
  protocol: jsonPayload.connection.protocol
