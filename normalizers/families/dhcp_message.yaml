about: The class and activity of a DHCP message, from its type in `action`.
map:
  activity:
    from: $action
    values:
      discover|solicit: dhcp_activity.discover
      offer|advertise: dhcp_activity.offer
      request|renew|rebind|confirm: dhcp_activity.request
      decline: dhcp_activity.decline
      ack|assign|assigned: dhcp_activity.ack
      nak|deny: dhcp_activity.nak
      release|deassigned: dhcp_activity.release
      inform|information-request: dhcp_activity.inform
      expire: dhcp_activity.expire
    default: dhcp_activity.other
