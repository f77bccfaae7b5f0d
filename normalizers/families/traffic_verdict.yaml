about: The class of a firewall's traffic record, and its disposition. Use it once `action` and `outcome` are filled.
set: {activity: network_activity.traffic}
map:
  disposition: [$disposition, $action]
rules:
  - {when: not $disposition, map: {disposition: {from: $outcome, values: {success: allowed, failure: blocked}}}, continue: true}
  - {when: $disposition=blocked|dropped|rejected, set: {activity: network_activity.refuse}}
  - {when: $disposition=reset, set: {activity: network_activity.reset}}
