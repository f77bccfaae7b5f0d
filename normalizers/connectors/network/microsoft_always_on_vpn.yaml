title: Microsoft Always On VPN
about: RRAS and NPS accounting records in the database-compatible format.
dates: month_first
set: {vendor: Microsoft, product: Always On VPN}
formats:
  - pattern: '(?P<body>"[^"]*+","(?:RAS|IAS)",\d\d/\d\d/\d{4},.*)'
    detect: '"[^"]*+","(?:RAS|IAS)",\d\d/'
    decode: csv
    options:
      least: 26
      columns: >-
        ComputerName ServiceName Record-Date Record-Time Packet-Type User-Name Fully-Qualified-Distinguished-Name Called-Station-ID
        Calling-Station-ID Callback-Number Framed-IP-Address NAS-Identifier NAS-IP-Address NAS-Port Client-Vendor Client-IP-Address
        Client-Friendly-Name Event-Timestamp Port-Limit NAS-Port-Type Connect-Info Framed-Protocol Service-Type Authentication-Type
        Policy-Name Reason-Code Class Session-Timeout Idle-Timeout Termination-Action EAP-Friendly-Name Acct-Status-Type Acct-Delay-Time
        Acct-Input-Octets Acct-Output-Octets Acct-Session-Id Acct-Authentic Acct-Session-Time Acct-Input-Packets Acct-Output-Packets
        Acct-Terminate-Cause Acct-Multi-Ssn-ID Acct-Link-Count Acct-Interim-Interval Tunnel-Type Tunnel-Medium-Type Tunnel-Client-Endpt
        Tunnel-Server-Endpt
    set: {event_type: radius}
    map:
      observed_at: "{Record-Date} {Record-Time}"
      host: ComputerName
      user: [User-Name, Fully-Qualified-Distinguished-Name]
      src_ip: [Client-IP-Address, Calling-Station-ID]
      dst_ip: Called-Station-ID
      action: {from: Packet-Type, values: {1: access_request, 2: access_accept, 3: access_reject, 4: accounting_request, 11: access_challenge}}
      outcome: {from: Packet-Type, values: {2: success, 3: failure}}
      rule_name: Policy-Name
      reason: Reason-Code
      session_id: Acct-Session-Id
      src_bytes: Acct-Input-Octets
      dst_bytes: Acct-Output-Octets
      src_packets: Acct-Input-Packets
      dst_packets: Acct-Output-Packets
      auth_method: EAP-Friendly-Name
      activity: {from: Packet-Type, values: {2|3: authentication.logon}, default: authentication.other}
    rules:
      - when: Packet-Type=4
        map: {activity: {from: Acct-Status-Type, values: {1: tunnel_activity.open, 2: tunnel_activity.close}, default: tunnel_activity.other}}
