about: The Elastic Common Schema fields that Beats fill. Each leaves a field as it was when absent.
map:
  observed_at: ['"@timestamp"', event.created]
  user: [user.name, $user]
  process: [process.executable, process.name]
  src_ip: [source.ip, client.ip]
  src_port: [source.port, client.port]
  dst_ip: [destination.ip, server.ip]
  dst_port: [destination.port, server.port]
  protocol: network.transport
  outcome: event.outcome
  file_name: [file.path, file.name]
  file_hash: [file.hash.sha256, file.hash.sha1, file.hash.md5, process.hash.sha256, process.hash.sha1, process.hash.md5, hash.sha256, hash.sha1]
  domain: dns.question.name
  user_id: user.id
  user_domain: user.domain
  target_user: user.target.name
  target_user_id: user.target.id
  target_user_domain: user.target.domain
  group: group.name
  group_id: group.id
  host_id: host.id
  pid: process.pid
  process_uid: process.entity_id
  process_path: process.executable
  command_line: [process.command_line, $command_line, process.title]
  working_directory: process.working_directory
  process_md5: process.hash.md5
  process_sha1: process.hash.sha1
  process_sha256: process.hash.sha256
  parent_process: [process.parent.executable, process.parent.name]
  parent_pid: [process.parent.pid, process.ppid]
  parent_uid: process.parent.entity_id
  parent_command_line: process.parent.command_line
  file_path: file.path
  file_size: file.size
  file_md5: file.hash.md5
  file_sha1: file.hash.sha1
  file_sha256: file.hash.sha256
  registry_path: registry.path
  registry_data: [$registry_data, registry.data.strings]
  query: powershell.file.script_block_text
  src_host: source.domain
  dst_host: destination.domain
  src_mac: source.mac
  dst_mac: destination.mac
  src_bytes: source.bytes
  dst_bytes: destination.bytes
  src_packets: source.packets
  dst_packets: destination.packets
  direction: network.direction
  dns_answers: dns.answers.*.data
  rule_name: rule.name
