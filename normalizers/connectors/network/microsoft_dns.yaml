title: Microsoft DNS Server
about: The packet lines of the debug log.
dates: locale
set: {vendor: Microsoft, product: DNS Server}
formats:
  - pattern: >-
      (?P<observed_at>[\d/.-]++ %{CLOCK}(?: [AP]M)?) (?P<thread>[\dA-F]++) PACKET ++(?P<packet>[\dA-F]++) (?P<protocol>UDP|TCP) (?P<direction>Snd|Rcv) (?P<remote>%{IP})
      ++(?P<xid>[\da-f]{4}) ++(?:(?P<response>R) )?(?P<opcode>[QNU?]) \[(?P<flags>[\da-f]{4}) ++(?:(?P<flag_letters>[ATDR ]*?[ATDR]) ++)?(?P<rcode>[A-Z]{4,})\] ++(?P<query_type>\w++) ++(?P<question>.*)
    detect: '[\d/.-]++ %{CLOCK}(?: [AP]M)? [\dA-F]++ PACKET '
    prepare: spell_name
    set: {event_type: query, activity: dns_activity.query}
    map:
      domain: name
      action: {from: opcode, values: {Q: query, N: notify, U: update}}
      dns_type: query_type
    rules:
      - when: response
        set: {event_type: response, activity: dns_activity.response}
        map:
          outcome: {from: rcode, values: {NOERROR: success}, default: failure}
          dns_rcode: rcode
        continue: true
      # The client is whoever asked: the sender of a query, or the receiver of a response.
      - {when: [direction=Rcv, not response], map: {src_ip: remote}}
      - {when: [direction=Snd, response], map: {src_ip: remote}}
      - map: {dst_ip: remote}
