- raw: '<14>1 2026-06-09T14:20:01Z vbr1 Veeam_MP - - [origin enterpriseId="31023"] [categoryId=0 instanceId=190 JobID="j1" JobResult="2" Description="Job ''Nightly'' failed."]'
  expect: {event_class: scheduled_job_activity, activity: other, event_code: 190, event_type: "190", outcome: failure, entity_id: j1}
- raw: '[categoryId=0 instanceId=23050 ChangesXML="<a id="1" UserName="x" />" UserName="ines" Description="Job changed."]'
  expect: {event_class: application_lifecycle, activity: other, user: ines, message: Job changed.}
- raw: '[categoryId=7]'
  rejected: true
