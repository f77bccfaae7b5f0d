title: iptables and nftables
about: Packets that the Linux firewall logs, including those of UFW, firewalld and Proxmox.
set: {vendor: Netfilter, product: iptables}
formats:
  # Proxmox puts a guest id and a time first, and leaves out an empty interface.
  - pattern: '(?P<guest>\d++) (?P<level>\d) (?P<chain>[^ ]++) (?P<observed_at>%{CLFTIME}) (?:policy )?(?P<action>[A-Z]++): (?P<body>(?:IN|OUT)=.*)'
    decode: kv
    detect: '\d++ \d [^ ]++ %{CLFTIME} (?:policy )?[A-Z]++: (?:IN|OUT)='
    set: {event_type: traffic}
    map:
      src_ip: SRC
      src_port: SPT
      dst_ip: DST
      dst_port: DPT
      protocol: PROTO
      outcome: $action
      src_interface: IN
      dst_interface: OUT
      src_bytes: LEN
      rule_name: chain
    rules:
      - use: traffic_verdict
  - decode: text
    use: netfilter
    detect: '[^=]{0,160}?IN=[^ =]*+ OUT='
    contains: [' SRC=']
    priority: -1
